import { expect, test } from 'vitest';
import { streakOf } from '@/games/duel/rules/streak';

test.each([
  ['none solved', [], 0],
  ['today alone', [10], 1],
  ['today still waits', [8, 9], 2],
  ['a missed day ends it', [6, 7, 9, 10], 2],
  ['two days ago is too late', [7, 8], 0],
  ['a clock that was ahead adds nothing', [10, 11], 1],
])('a streak on day 10: %s', (_, days, length) => {
  expect(streakOf(new Set(days), 10)).toBe(length);
});
