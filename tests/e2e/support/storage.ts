import { expect } from '@playwright/test';

/** Opening the database before the app does would create it empty. */
const databaseMade = (page) =>
  expect
    .poll(() => page.evaluate(() => indexedDB.databases()), { intervals: [20] })
    .not.toEqual([]);

async function firstPlayer(page) {
  await expect.poll(() => storedRows(page, 'players'), { intervals: [20] }).not.toEqual([]);
  return (await storedRows(page, 'players'))[0].id;
}

/** The rows of one of the app's IndexedDB stores. */
export async function storedRows(page, store = 'games') {
  await databaseMade(page);
  return page.evaluate(async (store) => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('tetradio'));
    const rows = await result(database.transaction(store).objectStore(store).getAll());
    database.close();
    return rows;
  }, store);
}

/** Writes rows into the store of games, as an earlier visit would have left them. */
export async function storeGames(page, rows) {
  const owner = await firstPlayer(page);
  const filled = rows.map((row) => ({
    owner,
    version: 1,
    revision: 1,
    time: 1,
    status: 'open',
    summary: {},
    outcome: null,
    ...row,
  }));
  await page.evaluate(async (rows) => {
    const opening = indexedDB.open('tetradio');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction('games', 'readwrite');
    for (const row of rows) transaction.objectStore('games').put(row);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    opening.result.close();
  }, filled);
}

/** Leaves the database and localStorage as version 1 did, from a page that does not run the app. */
export async function leaveVersion1(page, device) {
  await page.goto('./licences.txt');
  await page.evaluate(
    async ({ games, lists = [], listEntries = {}, localStorage: preferences }) => {
      Object.assign(localStorage, preferences);
      const opening = indexedDB.open('tetradio', 1);
      opening.onupgradeneeded = () => {
        const create = (name, options) => opening.result.createObjectStore(name, options);
        const gameStore = create('games', { keyPath: 'id' });
        gameStore.createIndex('status', 'status');
        games.forEach((row) => gameStore.put(row));
        const [listStore, entryStore] = [create('lists', { keyPath: 'id' }), create('listEntries')];
        lists.forEach((row) => listStore.put(row));
        Object.entries(listEntries).forEach(([id, text]) => entryStore.put(text, id));
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      opening.result.close();
    },
    device,
  );
}

/** Sets what the profile has not set for itself. A game's options get in as version 1's did. */
export function presetPreferences(page, values) {
  return page.context().addInitScript((values) => {
    if (!location.protocol.startsWith('http')) return;
    for (const [name, value] of Object.entries(values))
      localStorage[`tetradio:${name}`] ??= JSON.stringify(value);
  }, values);
}

/** A script can reload in the few milliseconds that a save takes, so this lets the saves finish. */
export async function reloadOnceSaved(page) {
  const snapshot = async () =>
    JSON.stringify([await storedRows(page), await storedRows(page, 'lists')]);
  await expect
    .poll(async () => (await snapshot()) === (await snapshot()), { intervals: [0] })
    .toBe(true);
  await page.reload();
}
