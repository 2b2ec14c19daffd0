import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GameTree } from '@/games/duel/ai/board/gameTree';
import { Meter } from '@/games/duel/ai/search/limits';
import { Prover } from '@/games/duel/ai/search/prover';
import { Survivors } from '@/games/duel/ai/search/proofOrder';
import { TranspositionTable } from '@/games/duel/ai/search/table';
import { range } from '@/core/lib/numbers';
import { gameOf, positionOf, reference, referenceAfter, smallPositions } from './games';
import { minimax, valueOfMove } from './reference';

/** One table for every test, so that each finds the entries of the last still lying in it. */
const table = new TranspositionTable(1024);
const tableSizes = fc.constantFrom(2, 16, 1024);

function proverOf(position, entries) {
  const tree = new GameTree(position);
  return { tree, prover: new Prover(tree, new Meter(() => false), table.cleared(entries)) };
}

test('every bound holds against plain minimax, whatever the table has kept or lost', () => {
  const offsets = fc.array(fc.integer({ min: -12, max: 12 }), { minLength: 6 });
  const property = fc.property(smallPositions, tableSizes, offsets, (position, size, offsets) => {
    const value = minimax(position);
    const { prover } = proverOf(position, size);
    prover.allow(Infinity);
    for (const target of [...offsets, 0, 1].map((offset) => value + offset)) {
      const bound = prover.test(target);
      const [least, most] = value >= target ? [target, value] : [value, target - 1];
      expect(bound).toBeGreaterThanOrEqual(least);
      expect(bound).toBeLessThanOrEqual(most);
    }
  });
  fc.assert(property, { numRuns: 30 });
});

test('neither bad advice nor giving up on the way changes what is proven', () => {
  const guesses = fc.integer({ min: -30, max: 30 });
  const property = fc.property(smallPositions, guesses, fc.nat(), (position, guess, choice) => {
    const { tree, prover } = proverOf(position, 1024);
    const advice = tree.list.moves[choice % tree.moveCount];
    let proof = null;
    for (let nodes = 1; !proof; nodes *= 2) {
      prover.allow(nodes);
      proof = prover.solve(guess, advice);
    }
    expect(proof.value).toBe(minimax(position));
    expect(valueOfMove(position, tree.spell(proof.move))).toBe(proof.value);
  });
  fc.assert(property, { numRuns: 20 });
});

const cellsOf = ({ word, row, col, dir }) =>
  range(word.length).map((step) => (dir === 'down' ? [row + step, col] : [row, col + step]));

const touch = (one, other) =>
  cellsOf(one).some(([row, col]) =>
    cellsOf(other).some(([r, c]) => Math.abs(row - r) + Math.abs(col - c) <= 1),
  );

test('a move is foretold to leave those of other words that it does not touch', () => {
  const toTheEdges = positionOf({
    ...gameOf(21, ['A'.repeat(21), 'A'.repeat(11), 'AB']),
    moves: [{ word: 'A'.repeat(21), row: 10, col: 0, dir: 'across' }],
  });
  const positions = [toTheEdges, ...range(reference.game.moves.length).map(referenceAfter)];
  for (const tree of positions.map((position) => new GameTree(position))) {
    const moves = tree.legalIndexes().map((index) => tree.list.spell(index));
    const survivors = new Survivors(tree);
    survivors.survey();
    for (const [index, move] of moves.entries()) {
      const left = moves.filter((other) => other.word !== move.word && !touch(move, other));
      survivors.countAfter(index);
      expect(survivors.count).toBe(left.length);
      expect(survivors.best).toBe(Math.max(0, ...left.map(({ points }) => points)));
    }
  }
});
