import { readFileSync } from 'node:fs';
import { packEntries } from '@/core/words/packedEntries';
import { button, expect, install, test as base } from './support/app';
import {
  expectMovesSaved,
  openReference,
  playButton,
  playByTaps,
  REFERENCE,
  savedMatch,
  totals,
} from './support/duel';
import { backUp, restore } from './support/backup';
import { expectMoveSaved, GAMES, skipGuides } from './support/games';
import { deployNewVersion } from './support/site';
import { storedRows, storeGames } from './support/storage';

const backup = JSON.parse(readFileSync('tests/fixtures/backup/v1.json', 'utf8'));

const finished = backup.games.filter(({ status }) => status === 'closed');

/** Each test starts with a list and finished games, and must end with them whole. */
const test = base.extend({
  belongings: [
    async ({ page, context }, use) => {
      await skipGuides(page);
      await restore(page, { ...backup, games: finished, preferences: {} });
      await expect(page.getByText('Restored.')).toBeVisible();
      await use();
      const after = await backUp(await context.newPage());
      expect(after.lists).toMatchObject(
        backup.lists.map(({ id, name, entries }) => ({ id, name, packed: packEntries(entries) })),
      );
      expect(after.games).toEqual(expect.arrayContaining(finished.map(expect.objectContaining)));
    },
    { auto: true },
  ],
});

for (const game of GAMES) {
  test(`${game.id} goes on after its page is killed`, async ({ page, context }) => {
    await page.goto(`./#/${game.id}`);
    await game.move(page);
    await expectMoveSaved(page, game);
    const devtools = await context.newCDPSession(page);
    await Promise.all([
      page.waitForEvent('crash'),
      void devtools.send('Page.crash').catch(() => {}),
    ]);

    const next = await context.newPage();
    await next.goto('./');
    await next.getByRole('link', { name: /^Continue/ }).tap();
    await game.expectMoved(next);
  });
}

test('a search that fails to load is tried again, and one that dies is replaced', async ({
  page,
  site,
}) => {
  let isMissing = true;
  site.intercept((request, response, serve) =>
    isMissing &&
    /duel-[\w-]+\.js/.test(request.url) &&
    request.headers['sec-fetch-dest'] === 'worker'
      ? response.writeHead(404).end()
      : serve(),
  );
  await openReference(page, 1, { opponent: 'classic' });
  await expect(page.getByText('Nothing is lost.')).toBeVisible();
  isMissing = false;
  await button(page, 'Try again').tap();
  await expectMovesSaved(page, 2);

  await page.workers()[0].evaluate(() => {
    self.postMessage = () => reportError(new Error('staged'));
  });
  await button(page, 'Pass').tap();
  await expectMovesSaved(page, 4);
});

test('the database connection closes between two moves', async ({ page }) => {
  await openReference(page, 1);
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...parameters) {
      IDBDatabase.prototype.transaction = transaction;
      this.close();
      return transaction.apply(this, parameters);
    };
  });
  await playByTaps(page, REFERENCE.moves[1]);
  await expect
    .poll(() => page.evaluate(() => IDBDatabase.prototype.transaction.name))
    .toBe('transaction');
  await expectMovesSaved(page, 2);
});

test('with no space left the player is told, plays on and backs up', async ({ page }) => {
  await openReference(page, 1);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await playByTaps(page, REFERENCE.moves[1]);
  await expect(page.getByText('out of space')).toBeVisible();
  await playByTaps(page, REFERENCE.moves[2]);
  const { games } = await backUp(page);
  expect(games.find(({ id }) => id === 'reference').record.moves).toHaveLength(3);
});

test('with no storage at all a game is still played, and backed up', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('', 'SecurityError');
        },
      });
    }
  });
  await page.goto('./#/duel');
  await page.reload();
  await expect(page.getByText('can’t be read just now')).toBeVisible();
  await button(page, 'Play a new game anyway').tap();
  await expect(page.getByText('is not letting Tetradio save')).toBeVisible();
  await button(page.getByRole('dialog').locator('header'), 'Close').tap();
  await playButton(page).tap();
  await expect(totals(page).last()).toHaveText(/^[1-9]/);
  expect((await backUp(page)).games).toMatchObject([{ record: { moves: { length: 2 } } }]);
});

test('a damaged and a newer record are set aside, and the rest opens', async ({ page }) => {
  const record = {
    ...REFERENCE,
    moves: REFERENCE.moves.slice(0, 2),
    opponent: 'person',
    seat: 0,
  };
  await storeGames(page, [
    { id: 'sound', game: 'duel', time: 1, record },
    {
      id: 'damaged',
      game: 'duel',
      time: 2,
      record: { ...record, moves: REFERENCE.moves.slice(3) },
    },
    { id: 'newer', game: 'duel', time: 3, version: 99, record },
    { id: 'shapeless', game: 'duel', revision: 'none' },
  ]);
  const before = await storedRows(page);
  await page.goto('./#/duel');
  await expect(totals(page)).toHaveText(['8', '7']);
  await expect(page.getByText('is damaged')).toBeVisible();
  await expect(page.getByText('from a newer Tetradio')).toBeVisible();
  await page.goto('./#/');
  await expect(page.getByRole('link', { name: /^Continue/ })).toHaveAttribute('href', /game=sound/);
  expect(await storedRows(page)).toEqual(before);
});

test('a stale tab catches up instead of overwriting', async ({ page, context }) => {
  await openReference(page, 1);
  const stale = await context.newPage();
  await stale.goto(page.url());
  await expect(totals(stale)).toHaveText(['8', '0']);
  await playByTaps(page, REFERENCE.moves[1]);
  await expectMovesSaved(page, 2);

  await button(stale, 'Pass').tap();
  await expect(stale.getByText('moved on in another tab')).toBeVisible();
  await expect(totals(stale)).toHaveText(['8', '7']);
  expect((await savedMatch(stale)).moves).toEqual(REFERENCE.moves.slice(0, 2));
});

test('a backup of version 1 merges in, and each of its games opens', async ({ page }) => {
  await openReference(page, 1);
  await restore(page, backup);
  await expect(
    page.getByText(`Games: ${backup.games.length - finished.length} added, 0 updated.`),
  ).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Blackboard' })).toBeChecked();
  expect(await storedRows(page)).toHaveLength(backup.games.length + 1);
  for (const game of GAMES) {
    const { id } = backup.games.find((row) => row.game === game.id && row.status === 'open');
    await page.goto(`./#/${game.id}?game=${id}`);
    await game.expectMoved(page);
  }
});

test('a bad backup changes nothing', async ({ page }) => {
  const before = await storedRows(page);
  for (const [content, message] of [
    [JSON.stringify(backup).slice(0, -20), 'not a Tetradio backup, or it is cut short'],
    [JSON.stringify({ ...backup, version: 99 }), 'from a newer Tetradio'],
    [JSON.stringify({ ...backup, lists: [{ id: 7 }] }), 'is damaged'],
  ]) {
    await restore(page, content);
    await expect(page.getByText(message)).toBeVisible();
  }
  expect(await storedRows(page)).toEqual(before);
});

test('a new version is offered mid-game, and an older tab recovers', async ({
  page,
  context,
  site,
}) => {
  const entryOf = (tab) => tab.locator('script[type="module"]');
  await install(page);
  await openReference(page, 2);
  const older = await context.newPage();
  await older.goto('./');

  deployNewVersion(site);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByText('A new version is ready.')).toBeVisible({ timeout: 45_000 });
  await expect(entryOf(page)).toHaveAttribute('src', /assets/);
  await button(page, 'Update').tap();
  await expect(entryOf(page)).toHaveAttribute('src', /next/);
  await expect(totals(page)).toHaveText(['8', '7']);

  await expect(entryOf(older)).toHaveAttribute('src', /assets/);
  await older.getByRole('link', { name: 'My games' }).tap();
  await expect(older.getByRole('heading', { level: 1 })).toHaveText('My games');
  await expect(entryOf(older)).toHaveAttribute('src', /next/);
});

test('the installed app starts though the host answers 404 to everything', async ({
  page,
  context,
  site,
}) => {
  await install(page);
  site.intercept((_, response) => response.writeHead(404).end());
  const next = await context.newPage();
  await next.goto('./?from=messenger');
  await expect(next.getByText('Ready to play offline')).toBeVisible();
  await next.getByRole('link', { name: 'Word Duel' }).tap();
  await playButton(next).tap();
  await expectMovesSaved(next, 2);
});
