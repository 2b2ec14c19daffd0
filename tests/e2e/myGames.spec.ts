import { writeLink } from '../../src/games/duel/rules/link';
import { packForLink } from '../../src/platform/linkPacking';
import { button, expect, expectAccessible, test } from './support/app';
import {
  expectMovesSaved,
  movesOf,
  openReference,
  playByTaps,
  REFERENCE,
  savedMatch,
  totals,
} from './support/duel';
import { skipGuides } from './support/games';
import { storedRows, storeGames } from './support/storage';
import { scriptedGame } from './support/towers';

const link = (scope, name) => scope.getByRole('link', { name, exact: true });
const rows = (page, name) => page.getByRole('region', { name }).getByRole('listitem');

async function linkAfter(count, name = 'Ήρα') {
  const record = { ...REFERENCE, moves: REFERENCE.moves.slice(0, count) };
  return `./#/duel/move/${await packForLink(writeLink({ id: 'bylink', name, record }))}`;
}

test.beforeEach(({ page }) => skipGuides(page));

test('a game by link is within reach from its first link to its rematch, and hides no other', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openReference(page, 1);
  await playByTaps(page, REFERENCE.moves[1]);
  await page.goto(await linkAfter(16));
  await playByTaps(page, REFERENCE.moves[16]);
  await button(page, 'Close').tap();
  await expectMovesSaved(page, 17);

  await page.goto('./');
  await link(page, 'My games').tap();
  await expect(rows(page, 'In progress')).toHaveText([/Ήρα.*not sent yet/, /8 – 7, Blue’s turn/]);
  await expectAccessible(page);
  await link(page, 'Send').tap();
  await button(page, 'Copy the link').tap();
  await expect.poll(async () => (await savedMatch(page)).isUnsent).toBe(false);
  await button(page, 'Close').tap();

  await button(page, 'Rematch').tap();
  await expect(totals(page)).toHaveText(['0', '0']);
  await expectMovesSaved(page, 0);
  expect((await savedMatch(page)).words).toEqual(REFERENCE.words.toSorted());

  await page.goto('./#/games');
  await expect(rows(page, 'In progress')).toHaveText([/Blue’s turn/]);
  await expect(rows(page, 'Finished')).toHaveText([/Won · By link/]);
  await link(page, 'Review').tap();
  await expect(page.getByRole('slider')).toBeVisible();
  await page.goto('./#/duel');
  await expect(totals(page)).toHaveText(['8', '7']);
});

test('a game that was given up stays so, and the tile never deals against nobody', async ({
  page,
}) => {
  await page.goto(await linkAfter(1));
  await expectMovesSaved(page, 1);
  await page.goto('./#/games');
  await button(page, 'Put away: Word Duel').tap();
  await button(page, 'Put it away').tap();
  await expect(page.getByText('will be here')).toBeVisible();
  await page.goto(await linkAfter(1));
  await expect(page.getByText('You gave this game up.')).toBeVisible();

  await page.goto('./#/duel?opponent=friend');
  await button(page, 'Start').tap();
  await expectMovesSaved(page, 0);
  await playByTaps(page, movesOf(await savedMatch(page))[0]);
  await expectMovesSaved(page, 1);
  await page.goto('./#/games');
  await button(page, 'Put away: Word Duel').tap();
  await button(page, 'Put it away').tap();
  await expect(page.getByText('will be here')).toBeVisible();
  await page.goto('./#/duel');
  await expect(page.getByTestId('scores')).toContainText('Computer');
  await page.goto('./');
  await expect(link(page, 'Word Duel')).toBeVisible();
  await expect(page.getByRole('link', { name: /^Continue/ })).toHaveCount(0);
});

test('undo after the end goes on in a copy, and a reset keeps replays and lets no link count again', async ({
  page,
}) => {
  await page.goto(await linkAfter(17));
  await expectMovesSaved(page, 17);
  await openReference(page, 16);
  await playByTaps(page, REFERENCE.moves[16]);
  await button(page, 'Undo').tap();
  await expect(page.getByText('counts as “Tried again”')).toBeVisible();
  await expectMovesSaved(page, 16);
  expect((await storedRows(page)).find(({ id }) => id === 'reference').status).toBe('closed');

  const outcome = { result: 'won', category: 'classic-easy', figure: 100 };
  await storeGames(page, [
    { id: 'won', game: 'towers', status: 'closed', outcome, record: scriptedGame({}) },
  ]);
  await page.goto('./#/stats');
  const duel = page.getByRole('region', { name: 'Word Duel' });
  await expect(duel).toContainText('Blue won 100%');
  await button(page, 'Reset the statistics').tap();
  await button(page, 'Reset').tap();
  await expect(duel).toContainText('No finished games yet.');
  await page.goto(await linkAfter(17));
  await expect(page.getByText('No word fits any more.')).toBeVisible();
  await page.goto('./#/stats');
  await expect(duel).toContainText('No finished games yet.');
  await page.goto('./#/games');
  await link(page, 'Replay').tap();
  await expect(page.getByRole('slider')).toBeVisible();
});

test('a stored game with far more words than any deal is refused, not loaded', async ({ page }) => {
  await page.goto('./');
  const words = Array.from({ length: 50_000 }, (_, index) =>
    [...index.toString(26).padStart(4, '0')]
      .map((digit) => String.fromCharCode(65 + parseInt(digit, 26)))
      .join(''),
  );
  const record = { ...REFERENCE, words, opening: undefined, moves: [], opponent: 'easy', seat: 0 };
  await storeGames(page, [{ id: 'huge', game: 'duel', record }]);
  await page.goto('./#/duel');
  await expect(page.getByText('is damaged')).toBeVisible();
});

test('a question goes with its screen when a link arrives', async ({ page }) => {
  await openReference(page, 2);
  await page.goto('./#/games');
  await button(page, /^Put away/).tap();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goto('./#/settings');
  await expect(button(page, 'Back up')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await storedRows(page)).toMatchObject([{ status: 'open' }]);
});
