import { expect, test } from 'vitest';
import { defend, findPuzzle } from '@/games/duel/ai/coach/puzzle';
import { legalMoves } from '@/games/duel/ai/legalMoves';
import { range } from '@/core/lib/numbers';
import pinned from '../../../fixtures/duel/puzzle.json';
import { everyday, positionOf, reference } from './games';
import { after, minimax, valueOfMove } from './reference';

test.each(['el', 'en'])(
  'each %s puzzle has one winning move, and not the greedy one',
  (language) => {
    const spellings = everyday(language);
    const puzzles = range(5).flatMap((seed) => findPuzzle({ spellings, seed }) ?? []);
    expect(puzzles.length).toBeGreaterThanOrEqual(2);
    for (const { record, lead, solution, choices } of puzzles) {
      const position = positionOf(record);
      const moves = legalMoves(position);
      expect(moves).toHaveLength(choices);
      expect(choices).toBeGreaterThanOrEqual(5);
      expect(moves.filter((move) => lead + valueOfMove(position, move) >= 0)).toEqual([solution]);
      expect(lead + valueOfMove(position, solution)).toBeGreaterThan(0);
      expect(solution.points).toBeLessThan(Math.max(...moves.map(({ points }) => points)));
    }
  },
);

test('a seed keeps its puzzle, since every phone must make the same daily one', () => {
  expect(findPuzzle({ spellings: reference.game.words, seed: pinned.seed })).toEqual(pinned.puzzle);
});

/** Plain minimax, cut short after `depth` moves. */
function valueWithin(position, move, depth) {
  if (depth === 1) return move.points;
  const next = after(position, move);
  const replies = legalMoves(next).map((reply) => valueWithin(next, reply, depth - 1));
  return move.points - (replies.length > 0 ? Math.max(...replies) : 0);
}

function depthNeeded({ record, solution }) {
  const position = positionOf(record);
  const moves = legalMoves(position);
  for (let depth = 1; ; depth++) {
    const value = valueWithin(position, solution, depth);
    if (moves.filter((move) => valueWithin(position, move, depth) >= value).length === 1)
      return depth;
  }
}

test.each([
  { difficulty: 'easy', least: 2, most: 2 },
  { difficulty: 'medium', least: 3, most: 4 },
  { difficulty: 'hard', least: 5, most: 24 },
])('$difficulty puzzles need a look $least to $most moves ahead', ({ difficulty, least, most }) => {
  const spellings = everyday('el');
  const puzzles = [];
  for (let seed = 0; puzzles.length < 2 && seed < 40; seed++) {
    const puzzle = findPuzzle({ spellings, seed, difficulty });
    if (puzzle) puzzles.push(puzzle);
  }
  expect(puzzles).toHaveLength(2);
  for (const depth of puzzles.map(depthNeeded)) {
    expect(depth).toBeGreaterThanOrEqual(least);
    expect(depth).toBeLessThanOrEqual(most);
  }
});

test('the defence answers every try with the best move there is', () => {
  const position = positionOf(pinned.puzzle.record);
  expect(defend(position)).toEqual(pinned.puzzle.solution);
  for (const next of legalMoves(position).map((move) => after(position, move))) {
    const answer = defend(next);
    expect(answer ? valueOfMove(next, answer) : 0).toBe(minimax(next));
  }
});

test('too few words make no puzzle', () => {
  expect(findPuzzle({ spellings: [], seed: 1 })).toBeNull();
  expect(findPuzzle({ spellings: ['cat', 'top'], seed: 1 })).toBeNull();
});
