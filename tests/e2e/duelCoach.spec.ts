import { readFileSync } from 'node:fs';
import { defend, findPuzzle } from '../../src/games/duel/ai/coach/puzzle';
import { lastStateOf } from '../../src/games/duel/rules/turns';
import { button, expect, expectAccessible, test } from './support/app';
import {
  chip,
  movesOf,
  openReference,
  playButton,
  playByTaps,
  savedMatch,
  status,
  totals,
} from './support/duel';
import { reloadOnceSaved, storedRows } from './support/storage';

test('a hint gives the word, then the place', async ({ page }) => {
  await openReference(page, 14);
  await button(page, 'Hint').tap();
  await expect(status(page)).toContainText(/Try \S+\. Ask again/);
  await expect(playButton(page)).toBeDisabled();
  await button(page, 'Hint').tap();
  await expect(playButton(page)).toBeEnabled();
});

test('a review grades a move, shows the better one, and lets it be tried again', async ({
  page,
}) => {
  await openReference(page, 17, { opponent: 'classic' }, 'duel/review');
  // The reference values give the seventh move 15, and 20 − 5 is what it made.
  await page.getByRole('slider').fill('6');
  await expect(status(page)).toContainText('Best move');
  // The ninth made 6 − 9 where 6 was to be had.
  await page.getByRole('slider').fill('8');
  await expect(status(page)).toContainText('Mistake: gave away 9 points (proven)');
  await page.getByRole('radio', { name: 'Better' }).tap();
  await expect(status(page)).toContainText('Better:');
  await page.getByRole('radio', { name: 'Reply' }).tap();
  await expect(status(page)).toContainText('It allows:');
  await expectAccessible(page);

  await button(page, 'Try again from here').tap();
  await expect(totals(page)).toHaveText(['47', '28']);
  expect(await savedMatch(page)).toMatchObject({ isPractice: true });
  expect((await storedRows(page)).map(({ record }) => record.moves.length).sort()).toEqual([17, 8]);
});

test('the daily puzzle is the one for its date, is failed, solved and shared', async ({
  page,
  context,
}) => {
  const spellings = readFileSync('public/lists/en/everyday.txt', 'utf8').trim().split('\n');
  let puzzle = null;
  for (let seed = (Date.UTC(2027, 0, 7) / 86_400_000) * 10_000; !puzzle; seed++)
    puzzle = findPuzzle({ spellings, seed });

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.clock.setFixedTime(new Date(2027, 0, 7, 12));
  await page.goto('./#/duel/puzzle');
  await expect(status(page)).toContainText(`of the ${puzzle.choices} moves only one wins`);
  await expect(button(page, 'Pass')).toHaveCount(0);

  const greedy = movesOf(puzzle.record).toSorted((a, b) => b.points - a.points)[0];
  await playByTaps(page, greedy, puzzle.record.size);
  await button(page, 'Start again').tap();
  await expect(chip(page, greedy.word)).toBeVisible();

  let record = puzzle.record;
  for (
    let move;
    (move = record === puzzle.record ? puzzle.solution : defend(lastStateOf(record).position));
  ) {
    const isOwn = (record.moves.length - puzzle.record.moves.length) % 2 === 0;
    if (isOwn) {
      await expect(
        page.getByRole('toolbar').locator('[aria-disabled="false"]').first(),
      ).toBeAttached();
      await playByTaps(page, move, record.size);
    }
    record = { ...record, moves: [...record.moves, move] };
  }
  await expect(page.getByRole('region', { name: 'Solved!' })).toContainText('In 2 tries.');
  await button(page, 'Share').last().tap();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe('Tetradio, Word Duel puzzle of Jan 7, 2027: 🟥🟩');

  await reloadOnceSaved(page);
  await expect(page.getByRole('region', { name: 'Solved!' })).toContainText('In 2 tries.');
  await page.clock.setFixedTime(new Date(2027, 0, 8, 7));
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(status(page)).toContainText('only one wins');
  await button(page, 'Show the answer').tap();
  await button(page, 'Cancel').tap();
  await expect(playButton(page)).toBeDisabled();
  await button(page, 'Show the answer').tap();
  await button(page.getByRole('dialog'), 'Show the answer').tap();
  await expect(playButton(page)).toBeEnabled();
  await expect
    .poll(async () => (await storedRows(page, 'events')).map(({ result }) => result).sort())
    .toEqual(['right', 'shown', 'wrong']);
});
