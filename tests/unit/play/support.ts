import 'fake-indexeddb/auto';
import * as v from 'valibot';
import { vi } from 'vitest';
import { fail, ok } from '@/core/lib/result';
import { turnGame } from '@/core/lib/turns';

/** Count upward; it ends at 3, with the result that the record names. Each number is an answer. */
export const counting = turnGame({
  id: 'counting',
  version: 1,
  schema: v.object({ moves: v.array(v.number()), result: v.optional(v.string()) }),
  start: () => 0,
  apply: (last, next) => (next === last + 1 ? ok(next) : fail('skipped')),
  hasBegun: ({ state }) => state > 0,
  outcome: ({ state, record: { result = 'won' } }) =>
    state === 3 ? { result, category: 'easy', figure: 3 } : null,
  summary: () => ({}),
  answers: ({ record }) =>
    record.moves.map((move) => ({
      source: 'counting',
      subject: `${move}`,
      step: 'say',
      result: 'right',
    })),
});

/** The store with a memory of its own, over the same database. */
export async function openTab(player = 'first') {
  vi.resetModules();
  const tab = {
    ...(await import('@/kit/session/gameStore')),
    ...(await import('@/kit/session/gameQueries')),
    ...(await import('@/kit/players/log')),
    ...(await import('@/kit/players/players')),
  };
  tab.playerId.value = player;
  const row = async (id) => (await tab.readGame(id)).value;
  return {
    ...tab,
    row,
    open: async (id) => tab.openGame(counting, await row(id)),
    save: (id, moves, result = undefined) =>
      tab.saveGame(counting, tab.newGame(counting, { moves, result }, id)),
  };
}

export const fillStorage = () =>
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
