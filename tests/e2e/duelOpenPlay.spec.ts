import { readFileSync } from 'node:fs';
import { chooseOpenMove } from '../../src/games/duel/ai/openPlay';
import { lastStateOf, wordsPlayed } from '../../src/games/duel/rules/turns';
import { boardForm } from '../../src/core/words/boardForm';
import { button, expect, expectAccessible, goOffline, test } from './support/app';
import {
  aimAndPlay,
  expectMovesSaved,
  openReference,
  openSetUp,
  playButton,
  savedMatch,
  status,
} from './support/duel';
import { reloadOnceSaved, presetPreferences, storedRows } from './support/storage';

const spellings = readFileSync('public/lists/el/everyday.txt', 'utf8').trim().split('\n');

test.use({ locale: 'el-GR' });
test.beforeEach(({ page }) =>
  presetPreferences(page, { 'duel.introduced': true, 'duel.options': { words: 'open' } }),
);

test('open play is played to its end offline, in Greek', async ({ page, site }) => {
  test.slow();
  await goOffline(page, site);
  await page.getByRole('link', { name: 'Λεξομαχία' }).tap();
  const input = page.getByRole('textbox', { name: 'Η λέξη σου' });
  await expect(input).toBeVisible();
  await reloadOnceSaved(page);

  await input.fill('ζζζω');
  await expect(status(page)).toContainText('Η λέξη ΖΖΖΩ δεν υπάρχει στο λεξικό.');
  await input.fill('word');
  await expect(page.getByText('Γράψε μόνο με ελληνικά γράμματα.')).toBeVisible();

  // What is left of a small phone with its keyboard open.
  await page.setViewportSize({ width: 320, height: 310 });
  await input.fill('έτρεχαν');
  await expect(status(page)).toContainText('ΕΤΡΕΧΑΝ');
  for (const part of [page.getByRole('grid'), input])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  await page.setViewportSize({ width: 390, height: 844 });
  await expectAccessible(page);
  await playButton(page).tap();

  for (let turn = 2; turn < 20; turn += 2) {
    await expectMovesSaved(page, turn);
    const state = lastStateOf(await savedMatch(page));
    const move = chooseOpenMove({
      position: state.position,
      spellings,
      played: wordsPlayed(state),
      level: 'easy',
      seed: turn,
    });
    await input.fill(move.word.toLowerCase());
    await expect(status(page)).toContainText(move.word);
    await aimAndPlay(page, move);
  }
  await expect(page.getByText('Παίξατε από δέκα κινήσεις.')).toBeVisible();

  const { words, moves } = await savedMatch(page);
  expect(words).toContain('ΕΤΡΕΧΑΝ');
  expect(spellings.map((spelling) => boardForm(spelling))).toEqual(
    expect.arrayContaining(moves.slice(1).map(({ word }) => word)),
  );
});

test.describe('with no offline copy', () => {
  test.use({ locale: 'en-GB' });

  test('a game outlasts a new one whose dictionary is out of reach', async ({ page, site }) => {
    await openReference(page, 2);
    site.intercept(({ url }, response, serveFiles) =>
      url.endsWith('.bin') ? response.destroy() : serveFiles(),
    );
    await openSetUp(page);
    await page.getByRole('radio', { name: 'Any word' }).tap();
    await button(page, 'Start').tap();
    await expect(page.getByRole('alert')).toContainText('not on this device yet');
    expect(await storedRows(page)).toMatchObject([{ id: 'reference', status: 'open' }]);
  });
});
