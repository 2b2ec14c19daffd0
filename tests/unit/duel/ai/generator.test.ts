import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GameTree } from '@/games/duel/ai/board/gameTree';
import { legalMoves } from '@/games/duel/ai/legalMoves';
import { range } from '@/core/lib/numbers';
import { pick, randomInteger, seededRandom } from '@/core/lib/random';
import {
  classicGame,
  gameOf,
  positionOf,
  reference,
  referenceAfter,
  spelled,
  tangledGames,
} from './games';
import { after, exhaustiveMoves } from './reference';

const movesOf = (tree) => range(tree.moveCount).map((index) => tree.list.spell(tree.first + index));

/** Plays at random, holding both the fresh and the updated moves against `expectedMoves`. */
function checkGame(game, seed, expectedMoves, longest = Infinity) {
  const random = seededRandom(seed);
  let position = positionOf(game);
  const tree = new GameTree(position);
  const boards = [];
  for (;;) {
    const expected = spelled(expectedMoves(position));
    expect(spelled(legalMoves(position))).toEqual(expected);
    expect(spelled(movesOf(tree))).toEqual(expected);
    if (expected.length === 0 || tree.ply === longest) break;

    const { filled, sets } = tree.board;
    boards.push([expected, filled.join(), sets.join()]);
    const index = tree.first + randomInteger(random, 0, tree.moveCount - 1);
    position = after(position, tree.list.spell(index));
    tree.play(index);
  }
  while (tree.ply > 0) {
    tree.undo();
    const { filled, sets } = tree.board;
    expect([spelled(movesOf(tree)), filled.join(), sets.join()]).toEqual(boards.pop());
  }
}

test('the reference game has its counts of legal moves, and none at its end', () => {
  const counts = range(18).map((played) => legalMoves(referenceAfter(played)).length);
  expect(counts).toEqual([...reference.legalMoveCounts, 0]);
});

test.each([
  { sizes: [5, 7], letters: 'ΑΒΩ', minWords: 1, maxWords: 40, numRuns: 25 },
  { sizes: [5], letters: 'AZ', minWords: 20, maxWords: 70, numRuns: 8 },
  { sizes: [7, 9], letters: 'AΑQΡ', minWords: 10, maxWords: 30, numRuns: 5 },
])('the generator agrees with the judge on words of $letters', ({ numRuns, ...shape }) => {
  const property = fc.property(tangledGames(shape), fc.integer(), (game, seed) =>
    checkGame(game, seed, exhaustiveMoves),
  );
  fc.assert(property, { numRuns });
});

test('updated moves equal fresh ones through long games on every board', () => {
  const sizes = range(9).map((step) => 5 + 2 * step);
  const games = tangledGames({ sizes, letters: 'ABCD', minWords: 20, maxWords: 70 });
  const property = fc.property(games, fc.integer(), (game, seed) =>
    checkGame(game, seed, legalMoves),
  );
  fc.assert(property, { numRuns: 15 });
});

test('a tree made in the middle of a game seals nothing that a move still needs', () => {
  const games = tangledGames({ sizes: [7, 9], letters: 'ABC', minWords: 10, maxWords: 25 });
  const property = fc.property(games, fc.integer(), (game, seed) => {
    const moves = classicGame(game, seed).slice(0, 3);
    checkGame({ ...game, moves }, seed, legalMoves);
  });
  fc.assert(property, { numRuns: 30 });
});

test.each([
  { longer: 'SCATS', sealed: 0 },
  { longer: 'COATS', sealed: 0b1111100 },
])('CAT is sealed, with its ends, unless $longer contains it', ({ longer, sealed }) => {
  const game = gameOf(7, ['CAT', longer]);
  const cat = { word: 'CAT', row: 3, col: 2, dir: 'across' };
  const tree = new GameTree(positionOf(game));
  tree.play(movesOf(tree).findIndex((move) => /^CAT 3 2 across/.test(spelled([move])[0])));
  expect(tree.board.sealed[4]).toBe(sealed);
  expect(new GameTree(positionOf({ ...game, moves: [cat] })).board.sealed[4]).toBe(sealed);
});

test('words as long as the largest board reach its edges', () => {
  const words = ['A'.repeat(21), 'A'.repeat(20) + 'B', 'B' + 'A'.repeat(20), 'A'.repeat(22), 'AB'];
  for (const seed of range(4)) checkGame(gameOf(21, words, seed), seed, exhaustiveMoves);
});

test('a deal may hold thousands of words', () => {
  const random = seededRandom(3);
  const word = () => range(randomInteger(random, 2, 5)).map(() => pick(random, [...'ΑΕΙΟΣΤΝΡ']));
  const words = [...new Set(range(4000).map(() => word().join('')))];
  expect(words.length).toBeGreaterThan(2000);
  checkGame({ ...gameOf(5, words), opening: words[0] }, 1, exhaustiveMoves, 2);
});

test('nothing is legal without words, or after two passes', () => {
  expect(legalMoves(positionOf(gameOf(5, [])))).toEqual([]);
  expect(legalMoves(positionOf({ ...reference.game, moves: ['pass', 'pass'] }))).toEqual([]);
});
