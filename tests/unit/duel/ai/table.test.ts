import { expect, test } from 'vitest';
import { INFINITE, MISSING, TranspositionTable } from '@/games/duel/ai/search/table';

function boundsOf(table, low, high) {
  const entry = table.find(low, high);
  return entry === MISSING ? null : [table.floor(entry), table.ceiling(entry)];
}

test('bounds of one depth narrow each other and keep the move; another depth replaces them', () => {
  const table = new TranspositionTable(16);
  table.store(5, 100, 3, -2, INFINITE, 77);
  table.store(5, 100, 3, -INFINITE, 4, 0);
  expect(boundsOf(table, 5, 100)).toEqual([-2, 4]);
  expect(table.favours(table.find(5, 100), 77)).toBe(true);
  table.store(5, 100, 4, 9, INFINITE, 0);
  expect(boundsOf(table, 5, 100)).toEqual([9, INFINITE]);
});

test('positions that share a place are told apart, and the deepest and the newest stay', () => {
  const table = new TranspositionTable(2);
  table.store(0, 10, 9, 1, 1, 0);
  table.store(0, 20, 2, 2, 2, 0);
  table.store(0, 30, 1, 3, 3, 0);
  expect([10, 20, 30].map((high) => boundsOf(table, 0, high))).toEqual([[1, 1], null, [3, 3]]);
  expect(boundsOf(table, 1 << 30, 10)).toBeNull();
  expect(boundsOf(table.cleared(), 0, 0)).toBeNull();
});

test('nothing from before a clearing comes back when its place is used again', () => {
  const table = new TranspositionTable(2);
  table.store(0, 10, 9, 1, 1, 0);
  table.store(0, 20, 2, 2, 2, 0);
  table.cleared().store(0, 30, 1, 3, 3, 0);
  expect([10, 20, 30].map((high) => boundsOf(table, 0, high))).toEqual([null, null, [3, 3]]);
});
