import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { duelRules, leaderOf } from '@/games/duel/rules/turns';
import { checkSetUp, recordFields } from '@/games/duel/rules/record';
import { replay } from '@/core/lib/turns';
import cases from '../../fixtures/duel/cases.json';

const { reference } = cases;
const stateOf = (game) => replay(duelRules, game).value;

test.each(cases.rules)('$about', ({ game, move, points, error }) => {
  const next = duelRules.apply(stateOf(game), move);
  expect({ points: next.value?.turns.at(-1).scoring.points, error: next.error?.reason }).toEqual({
    points,
    error,
  });
});

describe('the reference game', () => {
  const end = stateOf(reference.game);

  test('earns its points', () => {
    expect(end.turns.map((turn) => turn.scoring.points)).toEqual(reference.points);
  });

  test('ends on its final board, won by the first player', () => {
    const rows = end.position.letters
      .map((letter) => letter || '.')
      .join('')
      .match(/.{11}/g);
    expect(rows).toEqual(reference.finalBoard);
    expect(end.totals).toEqual([69, 57]);
    expect(leaderOf(end)).toBe(0);
  });

  test('explains its fifth move as (6 + 1) × 1 and 2 × 2', () => {
    expect(end.turns[4].scoring.words).toMatchObject([
      { word: 'ΤΑΙΝΙΑ', length: 6, doubles: 1, multiplier: 1 },
      { word: 'ΑΣ', length: 2, doubles: 0, multiplier: 2 },
    ]);
  });
});

test('a third pass is refused, and two passes at the start are a draw', () => {
  const game = { ...reference.game, moves: ['pass', 'pass'] };
  expect(leaderOf(stateOf(game))).toBeNull();
  expect(duelRules.apply(stateOf(game), 'pass').error.reason).toBe('game-over');
});

test.each([
  [{ size: 10 }, /odd/],
  [{ size: 23 }, /21/],
  [{ doubles: reference.game.doubles.slice(1) }, /13 different/],
  [{ doubles: reference.game.doubles.with(0, [0, 11]) }, /off the board/],
  [{ doubles: reference.game.doubles.with(0, [0, 1]) }, /corners/],
  [{ words: ['ΤΡΑΠΕΖΙ', 'ώρα'] }, /capitals/],
  [{ words: ['ΤΡΑΠΕΖΙ', 'ΤΡΑΠΕΖΙ'] }, /twice/],
  [{ opening: 'ΓΑΤΑ' }, /not in the deal/],
])('a record with %j is malformed', (change, message) => {
  const schema = v.pipe(v.object(recordFields), checkSetUp());
  expect(() => v.parse(schema, { ...reference.game, ...change })).toThrow(message);
});
