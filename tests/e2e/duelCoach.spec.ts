import { readFileSync } from 'node:fs';
import { defend, findPuzzle } from '../../src/games/duel/ai/coach/puzzle';
import { lastStateOf } from '../../src/games/duel/rules/turns';
import { button, expect, expectAccessible, test } from './support/app';
import {
  chip,
  expectMovesSaved,
  movesOf,
  openReference,
  playButton,
  playByTaps,
  REFERENCE,
  savedMatch,
  skipGuide,
  startGame,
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

  await button(page, 'Next move').tap();
  await expect(button(page, 'Try again from here')).toHaveCount(0);
  await button(page, 'Your previous mistake').tap();
  await expect(status(page)).toContainText('9. You');

  await button(page, 'Try again from here').tap();
  await expect(totals(page)).toHaveText(['47', '28']);
  expect(await savedMatch(page)).toMatchObject({ isPractice: true });
  expect((await storedRows(page)).map(({ record }) => record.moves.length).sort()).toEqual([17, 8]);

  await page.goto('./#/duel/puzzle?seed=1');
  await button(page, 'Another').tap();
  await page.getByRole('button', { name: /^Move 9 / }).tap();
  await expect(status(page)).toContainText(`Your move here was ${REFERENCE.moves[8].word}`);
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
  await page.evaluate(() =>
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true })),
  );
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

  await button(page, 'Another').tap();
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Jan 7, 2027 Solved/ }).tap();
  await expect(page.getByRole('region', { name: 'Solved!' })).toContainText(
    'Puzzle of Jan 7, 2027',
  );
  await button(page, 'Another').tap();
  await button(page, 'Hard').tap();
  await expect(status(page)).toContainText('Hard puzzle: of the');
});

test('a hint on the opening word moves it, and a chosen word shows where it can go', async ({
  page,
}) => {
  await openReference(page, 0, { opponent: 'easy', opening: REFERENCE.moves[0].word });
  await button(page, 'Hint').tap();
  await expect(status(page)).toContainText('This is a good place for it.');
  await playButton(page).tap();
  await expectMovesSaved(page, 2);
  await chip(page, movesOf(await savedMatch(page))[0].word).tap();
  await page
    .getByRole('gridcell', { name: /can go here/ })
    .last()
    .tap();
  await expect(playButton(page)).toBeEnabled();
});

test('a review opens on the player’s costliest move', async ({ page }) => {
  await openReference(page, 17, { opponent: 'classic' }, 'duel/review');
  await expect(status(page)).toContainText(/You: .*(Mistake|Blunder): gave away/);
});

test('played words show their spelling and clue, and the end lists them', async ({ page }) => {
  await skipGuide(page);
  await page.goto('./#/duel?list=en-animals');
  await page.getByRole('radio', { name: 'Two players' }).check();
  await startGame(page);
  await expectMovesSaved(page, 0);
  const { opening, entries } = await savedMatch(page);
  const { spelling, clue } = entries[opening];
  await playButton(page).tap();
  await expect(status(page)).toContainText(`${spelling}: ${clue}`);
  await button(page, 'Pass').tap();
  await button(page, 'Pass').tap();
  await button(page.getByRole('dialog'), 'Pass').tap();
  await expect(page.getByRole('list', { name: 'The words that were played' })).toHaveText(
    `${spelling} ${clue}`,
  );
});
