import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aimAmong, openMoves } from '@/games/duel/ai/openPlay';
import { duelRules, historyOf } from '@/games/duel/rules/turns';
import { judge } from '@/games/duel/rules/judge';
import { range } from '@/core/lib/numbers';
import { seededRandom } from '@/core/lib/random';
import cases from '../../fixtures/duel/cases.json';

const { size, doubles } = cases.rules[0].game;
const at = (word, row, col, dir = 'across') => ({ word, row, col, dir });
const after = (moves, words = moves.map(({ word }) => word).filter(Boolean)) =>
  historyOf({ size, doubles, dictionary: 'en', words, moves }).at(-1);
const CAT = at('CAT', 3, 1);

test.each([
  ['a crossing word counts in full', [CAT], at('TOP', 3, 3, 'down'), 3],
  ['an extension counts its new letters', [CAT], at('SCATS', 3, 0), 2],
  ['a side word that extends another does too: 3 + 1', [CAT], at('SUN', 3, 4, 'down'), 4],
  ['a side word from one letter counts in full: 2 + 2×2 + 2×2', [CAT], at('NO', 4, 2), 10],
  [
    'the multiplier still applies',
    [CAT, at('COW', 3, 1, 'down'), at('TOP', 3, 3, 'down')],
    at('CATS', 3, 1),
    2,
  ],
  [
    'a new letter on a double cell counts twice',
    [at('BAT', 3, 1), at('BE', 3, 1, 'down')],
    at('BED', 3, 1, 'down'),
    2,
  ],
])('in open play %s', (_, moves, move, points) => {
  expect(judge(after(moves).position, move, () => true).value.points).toBe(points);
});

test('open play ends after ten moves each, passes included', () => {
  const state = after([CAT]);
  const lastTurn = { ...state, position: { ...state.position, turnsLeft: 1 } };
  const end = duelRules.apply(lastTurn, 'pass').value;
  expect(state.position.turnsLeft).toBe(19);
  expect(duelRules.apply(end, 'pass').error.reason).toBe('game-over');
  expect(judge(end.position, at('TOP', 3, 3, 'down'), () => true).error.reason).toBe('game-over');
});

test('the computer forms only words of its vocabulary, and a hint takes the most points', () => {
  const vocabulary = new Set(['CATS', 'SUN', 'NO', 'AN', 'TOP', 'ACT', 'SCATTER']);
  const { position } = after([CAT]);
  const moves = openMoves(position, vocabulary);
  const everyPlacement = [...vocabulary].flatMap((word) =>
    range(2 * 49).map((index) =>
      at(word, index % 7, Math.floor(index / 7) % 7, index < 49 ? 'across' : 'down'),
    ),
  );
  const legal = everyPlacement.flatMap((move) => {
    const verdict = judge(position, move, (word) => vocabulary.has(word));
    return verdict.ok ? { ...move, points: verdict.value.points } : [];
  });
  expect(new Set(moves)).toEqual(new Set(legal));

  fc.assert(
    fc.property(fc.integer(), (seed) => {
      expect(aimAmong(moves, 'best', seededRandom(seed)).points).toBe(
        Math.max(...legal.map(({ points }) => points)),
      );
      expect(aimAmong(moves, 'easy', seededRandom(seed)).points).toBeLessThanOrEqual(5);
    }),
    { numRuns: 20 },
  );
  expect(aimAmong([], 'easy', seededRandom(1))).toBeNull();
});
