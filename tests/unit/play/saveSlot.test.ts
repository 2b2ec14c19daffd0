import 'fake-indexeddb/auto';
import * as v from 'valibot';
import { afterEach, expect, test, vi } from 'vitest';
import { fail, ok } from '@/lib/result';
import { readAllGames, readGame } from '@/play/gameStore';
import { findCandidates, openRow, SaveSlot } from '@/play/saveSlot';
import { defineTurnGame } from '@/play/turnGame';

const counting = defineTurnGame({
  game: 'counting',
  version: 1,
  schema: v.object({ moves: v.array(v.number()) }),
  rules: {
    start: () => 0,
    apply: (last, next) => (next === last + 1 ? ok(next) : fail('skipped')),
  },
  progress: () => goesOn,
});
const goesOn = { summary: {}, outcome: null };
const ended = (result) => ({ summary: {}, outcome: { result, category: 'easy', figure: 1 } });
const stored = async (id) => (await readGame(id)).value;
const reopen = async (id) => openRow(counting, await stored(id)).value.slot;

afterEach(() => vi.restoreAllMocks());

test('writes that are not awaited land in order', async () => {
  const slot = new SaveSlot(counting, 'hurried');
  await Promise.all([[1], [1, 2], [1, 2, 3]].map((moves) => slot.save({ moves }, goesOn)));
  expect(await stored('hurried')).toMatchObject({ revision: 3, record: { moves: [1, 2, 3] } });
});

test('a stale tab neither overwrites nor abandons a game', async () => {
  const first = new SaveSlot(counting, 'shared');
  await first.save({ moves: [] }, goesOn);
  const second = await reopen('shared');
  await first.save({ moves: [1] }, goesOn);
  expect(await second.save({ moves: [1, 2] }, goesOn)).toEqual(fail('stale'));
  await second.abandon();
  expect(await stored('shared')).toMatchObject({ status: 'open', record: { moves: [1] } });
});

test('the first outcome stands through undo and another ending', async () => {
  const slot = new SaveSlot(counting, 'undone');
  await slot.save({ moves: [1] }, ended('lost'));
  await slot.save({ moves: [] }, goesOn);
  expect(await stored('undone')).toMatchObject({ status: 'open', outcome: { result: 'lost' } });
  await slot.save({ moves: [1] }, ended('won'));
  expect(await stored('undone')).toMatchObject({ status: 'closed', outcome: { result: 'lost' } });
});

test('a game that finds no space is held in memory, and saved once there is room', async () => {
  const slot = new SaveSlot(counting, 'cramped');
  await slot.save({ moves: [] }, goesOn);
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  expect(await slot.save({ moves: [1] }, goesOn)).toEqual(fail('full'));
  const copies = (await readAllGames()).value.filter(({ id }) => id === 'cramped');
  expect(copies).toMatchObject([{ record: { moves: [1] } }]);

  put.mockRestore();
  expect(await (await reopen('cramped')).save({ moves: [1, 2] }, goesOn)).toEqual(ok(2));
});

test('a failed read is not taken for nothing saved', async () => {
  vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
    throw new DOMException('', 'InvalidStateError');
  });
  expect(await findCandidates('counting', undefined)).toEqual(fail('unavailable'));
});

test.each([
  ['newer', { version: 2, record: { moves: [] } }],
  ['damaged', { version: 1, record: { moves: 'none' } }],
  ['damaged', { version: 1, record: { moves: [1, 3] } }],
])('a record is refused as %s: %j', (reason, row) => {
  expect(openRow(counting, row)).toEqual(fail(reason));
});
