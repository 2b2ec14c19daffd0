import { readFileSync } from 'node:fs';
import { backUp, restore } from './support/backup';
import { button, expect, test } from './support/app';
import { switchPlayer } from './support/players';
import { leaveVersion1, storedRows } from './support/storage';

// What a device held after version 1 had restored its backup, studied its list in Hangman, played
// a two-player round and failed once at the puzzle of 7 January 2027.
const device = JSON.parse(readFileSync('tests/fixtures/device-v1.json', 'utf8'));
const [list] = device.lists;

async function expectItAll(page) {
  const main = page.getByRole('main');
  await page.goto('./#/stats');
  await expect(page.getByRole('region', { name: 'Hangman' })).toContainText('3 games · 67% won');
  await expect(page.getByRole('region', { name: 'Towers' })).toContainText('1 game · 100% won');
  const stored = await storedRows(page);
  for (const { id, record, outcome } of device.games)
    expect(stored.find((row) => row.id === id)).toMatchObject({ record, outcome });

  await page.goto('./#/duel');
  await expect(page.getByTestId('scores').locator('strong')).toHaveText(['9', '5']);
  await page.goto('./#/towers/replay?game=0finishedtowers');
  await expect(page.getByRole('slider')).toBeVisible();

  await page.goto('./#/hangman');
  await expect(page.getByRole('listitem')).toHaveText(['Player 1: 0', 'Player 2: 1']);
  await page.goto(`./#/hangman?list=${list.id}`);
  await button(page, 'Start a new game').tap();
  await expect(main).toContainText(`${list.name}: 2 of 4`);
  await expect(page.getByRole('img', { name: /^The snowman/ })).toBeVisible();

  const tries = (await storedRows(page, 'events')).filter(({ source }) => source === 'duel/daily');
  expect(tries).toMatchObject([{ subject: 'day/en/20825', result: 'wrong' }]);
}

test.beforeEach(({ page }) => page.clock.setFixedTime(new Date(2027, 0, 8, 12)));

test('a device of version 1 opens whole, and no progress stays in localStorage', async ({
  page,
}) => {
  await leaveVersion1(page, device);
  await expectItAll(page);
  const kept = await page.evaluate(() => Object.keys(localStorage));
  expect(kept.sort()).toEqual(['tetradio:player', 'tetradio:theme']);
});

test('its backup brings it all to a new phone on which Hangman was opened first', async ({
  page,
  otherPage,
}) => {
  await leaveVersion1(otherPage, device);
  const backup = await backUp(otherPage);
  await page.goto('./#/hangman');
  await button(page, 'Close').tap();
  await expect(page.getByRole('group', { name: 'Letters' })).toBeVisible();
  await restore(page, backup);
  await expect(page.getByText(/Games: \d+ added, 0 updated. Answers: 5 added./)).toBeVisible();
  await restore(page, backup);
  await expect(page.getByText('There was nothing to add')).toBeVisible();
  expect(await storedRows(page, 'players')).toHaveLength(1);
  await expectItAll(page);
});

test('so does a backup that version 1 wrote', async ({ page }) => {
  const preferences = Object.fromEntries(
    Object.entries(device.localStorage).map(([key, text]) => [key.split(':')[1], JSON.parse(text)]),
  );
  const released = JSON.parse(readFileSync('tests/fixtures/backup/v1.json', 'utf8'));
  await page.goto('./#/hangman');
  await button(page, 'Close').tap();
  await restore(page, { ...released, games: device.games, preferences });
  await expect(page.getByText('Restored.')).toBeVisible();
  await expectItAll(page);
});

test('a backup of version 2 opens whole: both players, every game, the words and the class', async ({
  page,
}) => {
  const released = JSON.parse(readFileSync('tests/fixtures/backup/v2.json', 'utf8'));
  await restore(page, released);
  await expect(page.getByText('Restored.')).toBeVisible();
  const again = await backUp(page);
  for (const part of ['games', 'events', 'options', 'results', 'lists'])
    expect(again[part], part).toHaveLength(released[part].length);

  await switchPlayer(page, 'Pupil A');
  await expect(page.getByRole('region', { name: 'Practice' })).toContainText('learning 3 of 3');
  await page.getByRole('link', { name: 'Test' }).tap();
  await expect(page.getByRole('heading', { name: '2 of 3 right' })).toBeVisible();
  await page.goto(`./#/class?list=${released.lists[0].id}`);
  await expect(page.locator('tbody tr')).toHaveText(['Pupil A 2/3✓✗✓']);

  await switchPlayer(page, 'Pupil B');
  const shown = {
    duel: 'You 6',
    towers: '2:58',
    hangman: '1/6',
    guess: '1 used',
    crossword: '0/12',
  };
  for (const [game, text] of Object.entries(shown)) {
    await page.goto(`./#/${game}`);
    await expect(page.locator('body')).toContainText(text);
  }
});

test('progress follows a list that the new phone already has under an id of its own', async ({
  page,
  otherPage,
}) => {
  await leaveVersion1(otherPage, device);
  const backup = await backUp(otherPage);
  const lists = backup.lists.map((each) => ({ ...each, id: 'local' }));
  await restore(page, { ...backup, players: [], games: [], events: [], options: [], lists });
  await expect(page.getByText('Lists: 1 added')).toBeVisible();
  await restore(page, backup);
  await expect(page.getByText('Answers: 5 added')).toBeVisible();
  await page.goto('./#/hangman?list=local');
  await button(page, 'Start a new game').tap();
  await expect(page.getByRole('main')).toContainText(`${list.name}: 2 of 4`);
});

test('both links of version 1 open', async ({ page }) => {
  const fixture = (path) => readFileSync(`tests/fixtures/${path}`, 'utf8').trim();
  await page.goto(`./#/duel/move/${fixture('duel/link-v1.txt')}`);
  await expect(page.getByTestId('scores').locator('strong').last()).toHaveText(/^[1-9]/);
  await page.goto(`./${fixture('lists/released/link.txt')}`);
  await expect(page.getByText('cat, kitten', { exact: true })).toBeVisible();
  await page.goto(`./${fixture('lists/released/link.txt')}?as=homework`);
  await button(page, 'Start practising').tap();
  await expect(page).toHaveURL(/practice/);
});
