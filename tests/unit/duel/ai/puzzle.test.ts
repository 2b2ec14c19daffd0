import { expect, test } from 'vitest';
import { defend, findPuzzle } from '@/games/duel/ai/coach/puzzle';
import { legalMoves } from '@/games/duel/ai/legalMoves';
import { range } from '@/lib/numbers';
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
