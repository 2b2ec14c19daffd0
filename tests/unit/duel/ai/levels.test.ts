import { expect, test } from 'vitest';
import { chooseMove } from '@/games/duel/ai/chooseMove';
import { legalMoves } from '@/games/duel/ai/legalMoves';
import { LEVELS } from '@/games/duel/rules/levels';
import { afterNodes } from '@/games/duel/ai/search/limits';
import { range } from '@/core/lib/numbers';
import { positionOf, reference, referenceAfter } from './games';

const positions = range(17).map(referenceAfter);

test('classic takes the most points, and among equals the longest word', () => {
  for (const position of positions) {
    const moves = legalMoves(position);
    const [best] = moves.toSorted((a, b) => b.points - a.points || b.word.length - a.word.length);
    const move = chooseMove(position, 'classic', 1);
    expect(moves).toContainEqual(move);
    expect([move.points, move.word.length]).toEqual([best.points, best.word.length]);
  }
});

test('easy plays a legal move that is no better than the middle one, and varies it', () => {
  for (const position of positions) {
    const moves = legalMoves(position).sort((a, b) => a.points - b.points);
    const move = chooseMove(position, 'easy', 1);
    expect(moves).toContainEqual(move);
    expect(move.points).toBeLessThanOrEqual(moves[moves.length >> 1].points);
  }
  const words = range(20).map((seed) => chooseMove(positions[1], 'easy', seed).word);
  expect(new Set(words).size).toBeGreaterThan(2);
});

test.each(LEVELS)('%s has no move once the game is over', (level) => {
  expect(chooseMove(referenceAfter(17), level, 1, afterNodes(100))).toBeNull();
  const passedOut = positionOf({ ...reference.game, moves: ['pass', 'pass'] });
  expect(chooseMove(passedOut, level, 1, afterNodes(100))).toBeNull();
});
