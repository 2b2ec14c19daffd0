import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyse, bestMove } from '@/games/duel/ai/expert';
import { legalMoves } from '@/games/duel/ai/legalMoves';
import { afterNodes, afterTime } from '@/games/duel/ai/search/limits';
import { poolOf } from '@/games/duel/ai/wordPool';
import { sum } from '@/core/lib/numbers';
import { everyday, gameOf, positionOf, reference, referenceAfter, smallPositions } from './games';
import { after, minimax, valueOfMove } from './reference';

const solve = (position) => analyse(position, afterNodes(5_000_000));

test('it proves the value that plain minimax gives, with a move that reaches it', () => {
  const property = fc.property(smallPositions, (position) => {
    const { move, value, exact } = solve(position);
    expect({ value, exact }).toEqual({ value: minimax(position), exact: true });
    expect(valueOfMove(position, move)).toBe(value);
  });
  fc.assert(property, { numRuns: 40 });
});

/** What the opponent gives away, on average, by the greedy answers to a move. */
function trapIn(position, move) {
  const next = after(position, move);
  const rank = ({ points, word }) => points * 100 + word.length;
  const replies = legalMoves(next);
  const greedy = replies.filter((reply) => rank(reply) === Math.max(...replies.map(rank)));
  const losses = greedy.map((reply) => minimax(next) - valueOfMove(next, reply));
  return sum(losses) / Math.max(1, losses.length);
}

test('among equally good moves it takes one that greed answers badly', () => {
  const gains = fc.sample(smallPositions, { numRuns: 40, seed: 1 }).map((position) => {
    const plain = bestMove(position, afterNodes(100_000));
    return trapIn(position, solve(position).move) - trapIn(position, plain);
  });
  expect(sum(gains)).toBeGreaterThan(0);
});

test('it proves the exact values of the reference game', () => {
  for (const [played, value] of reference.exactValues.entries()) {
    if (value === null) continue;
    const position = referenceAfter(played);
    const analysis = solve(position);
    expect(analysis).toMatchObject({ value, exact: true });
    expect(analysis.move.points - (solve(after(position, analysis.move))?.value ?? 0)).toBe(value);
  }
});

test('wherever it is stopped, its move is legal and it claims no false proof', () => {
  const position = referenceAfter(9);
  const { nodes, value } = solve(position);
  for (let budget = 0; budget < nodes + 200; budget += Math.ceil(nodes / 40)) {
    const analysis = analyse(position, afterNodes(budget));
    expect(legalMoves(position)).toContainEqual(analysis.move);
    if (analysis.exact) expect(analysis.value).toBe(value);
  }
});

test('a node budget repeats a search, whatever was searched before', () => {
  const think = (played) => analyse(referenceAfter(played), afterNodes(5000));
  const first = think(1);
  think(2);
  expect(think(1)).toEqual(first);
  expect(first.exact).toBe(false);
});

test('it stops when its clock says so, on the largest board and deal', () => {
  const position = positionOf(gameOf(21, poolOf(everyday('en'), 21).words.slice(0, 256)));
  let ticks = 0;
  const { move, nodes } = analyse(position, afterTime(10, { now: () => ticks++ }));
  expect(legalMoves(position)).toContainEqual(move);
  expect(ticks).toBe(11);
  expect(nodes).toBeLessThan(1000);
});
