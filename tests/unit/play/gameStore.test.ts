import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fail } from '@/core/lib/result';
import { counting, fillStorage, openTab } from './support';

const ids = ({ value }) => value.map(({ id }) => id);
let tab;

beforeEach(async () => {
  globalThis.indexedDB = new IDBFactory();
  tab = await openTab();
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test('writes that are not awaited land in order, and each answer is logged once', async () => {
  await Promise.all([[1], [1, 2], [1]].map((moves) => tab.save('hurried', moves)));
  await tab.save('hurried', [1, 2]);
  expect(await tab.row('hurried')).toMatchObject({ record: { moves: [1, 2] } });
  const log = await tab.readLog('source', 'counting');
  expect(log.value.map(({ subject }) => subject)).toEqual(['1', '2']);
});

test('answers of one moment are read in the order in which they were given', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const subjects = [...'qwertyui'];
  for (const subject of subjects)
    await tab.logAnswers([{ source: 'quiz', subject, step: 'say', result: 'right' }]);
  const log = await tab.readLog('source', 'quiz');
  expect(log.value.map(({ subject }) => subject)).toEqual(subjects);
});

test('a stale tab neither overwrites nor abandons a game, until it has caught up', async () => {
  await tab.save('shared', []);
  const other = await openTab();
  const seen = await other.row('shared');
  await other.open('shared');
  await tab.save('shared', [1]);
  expect(await other.save('shared', [1, 2])).toEqual(fail('stale'));
  expect(await other.abandonGame(seen)).toEqual(fail('stale'));
  expect(await other.row('shared')).toMatchObject({ status: 'open', record: { moves: [1] } });
  await other.open('shared');
  expect((await other.save('shared', [1, 2])).ok).toBe(true);
});

test('a correction replaces the outcome, and saving again does not move its date', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: 10 });
  await tab.save('undone', [1, 2, 3], 'lost');
  await tab.save('undone', [1, 2]);
  expect(await tab.row('undone')).toMatchObject({ status: 'open', outcome: null });
  for (const now of [20, 30]) {
    vi.setSystemTime(now);
    await tab.save('undone', [1, 2, 3], 'won');
  }
  expect(await tab.row('undone')).toMatchObject({ outcome: { result: 'won' }, ended: 20 });
});

test('a game that finds no space is held in memory, and can be reopened and saved', async () => {
  await tab.save('cramped', []);
  const full = fillStorage();
  expect(await tab.save('cramped', [1])).toEqual(fail('full'));
  expect((await tab.readGamesByStatus('open')).value).toMatchObject([{ record: { moves: [1] } }]);
  expect(ids(await tab.readGamesByStatus('dealt'))).toEqual([]);
  expect((await tab.readLog('subject', '1')).value).toHaveLength(1);
  await tab.open('cramped');
  full.mockRestore();
  expect((await tab.save('cramped', [1, 2])).ok).toBe(true);
});

test('a game that ended with storage full is written by itself once there is room', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const full = fillStorage();
  await tab.save('ended', [1, 2, 3]);
  full.mockRestore();
  vi.runOnlyPendingTimers();
  vi.useRealTimers();
  const other = await openTab();
  await expect.poll(async () => ids(await other.readFinishedGames('counting'))).toEqual(['ended']);
  await expect.poll(async () => (await other.readLog('source', 'counting')).value).toHaveLength(3);
});

test('a game that has begun is resumed before a later one that was only dealt', async () => {
  await tab.save('begun', [1]);
  await tab.save('dealt', []);
  expect(ids(await tab.readResumable('counting', undefined))).toEqual(['begun', 'dealt']);
  expect(ids(await tab.readResumable('counting', 'dealt'))).toEqual(['dealt']);
});

test('one player is never given another’s game, even by its id', async () => {
  await tab.save('mine', [1]);
  const sibling = await openTab('second');
  expect(ids(await sibling.readResumable('counting', 'mine'))).toEqual([]);
  expect((await sibling.readLog('source', 'counting')).value).toEqual([]);
});

test('a failed read is not taken for nothing saved', async () => {
  vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
    throw new DOMException('', 'InvalidStateError');
  });
  expect(await tab.readResumable('counting', undefined)).toEqual(fail('unavailable'));
});

test.each([
  ['newer', { version: 2, record: { moves: [] } }],
  ['damaged', { version: 1, record: { moves: 'none' } }],
  ['damaged', { version: 1, record: { moves: [1, 3] } }],
])('a record is refused as %s: %j', (reason, row) => {
  expect(tab.openGame(counting, row)).toEqual(fail(reason));
});
