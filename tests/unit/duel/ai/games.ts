import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { GameTree } from '@/games/duel/ai/board/gameTree';
import { deal, scatterDoubles } from '@/games/duel/ai/dealer';
import { legalMoves } from '@/games/duel/ai/legalMoves';
import { classicMove } from '@/games/duel/ai/simplePlayers';
import { duelRules } from '@/games/duel/rules/turns';
import { range } from '@/core/lib/numbers';
import { pick, seededRandom } from '@/core/lib/random';
import { replay } from '@/core/lib/turns';
import cases from '../../../fixtures/duel/cases.json';
import { after } from './reference';

export const { reference } = cases;

export const positionOf = (record) => replay(duelRules, record).value.position;

export const referenceAfter = (count) =>
  positionOf({ ...reference.game, moves: reference.game.moves.slice(0, count) });

export const gameOf = (size, words, seed = 1) => ({
  size,
  doubles: scatterDoubles(seededRandom(seed), size),
  words,
  moves: [],
});

/** Short words over few letters cross, touch and swallow each other in every possible way. */
export function tangledGames({ sizes, letters, minWords, maxWords }) {
  const word = fc.string({ unit: fc.constantFrom(...letters), minLength: 2, maxLength: 6 });
  const words = fc.uniqueArray(word, { minLength: minWords, maxLength: maxWords, size: 'max' });
  return fc
    .tuple(fc.constantFrom(...sizes), words, fc.integer(), fc.boolean())
    .map(([size, words, seed, isFree]) => ({
      ...gameOf(size, words, seed),
      opening: isFree ? undefined : words[0],
    }));
}

export const spelled = (moves) =>
  moves.map(({ word, row, col, dir, points }) => `${word} ${row} ${col} ${dir} ${points}`).sort();

export const everyday = (language) =>
  readFileSync(`public/lists/${language}/everyday.txt`, 'utf8')
    .split('\n')
    .filter((line) => /^\p{L}/u.test(line))
    .map((line) => line.split('\t')[0]);

export const longWords = readFileSync('tests/fixtures/duel/long-words.txt', 'utf8')
  .trim()
  .split(/\s+/);

/** The moves of a game between two `classic` players. */
export function classicGame(record, seed) {
  const tree = new GameTree(positionOf(record));
  const random = seededRandom(seed);
  const moves = [];
  while (tree.moveCount > 0) {
    const index = classicMove(tree, random);
    moves.push(tree.list.spell(index));
    tree.play(index);
  }
  return moves;
}

/** The lengths of `classic` games on fresh deals, played with other dice than the dealer's. */
export const gameLengths = (request, count) =>
  range(count).map((seed) => {
    const { record } = deal({ size: 11, count: 32, freeOpening: false, ...request, seed }).value;
    return classicGame(record, -1 - seed).length;
  });

/** The position after random moves, once `isReached` accepts it or no word fits. */
function playedUntil(game, seed, isReached) {
  const random = seededRandom(seed);
  let position = positionOf(game);
  for (;;) {
    const moves = legalMoves(position);
    if (moves.length === 0 || isReached(position)) return position;
    position = after(position, pick(random, moves));
  }
}

function hasAtMost(limit, position) {
  const tree = new GameTree(position);
  let nodes = 0;
  function visit() {
    for (let index = tree.first; index < tree.list.length && ++nodes <= limit; index++) {
      tree.play(index);
      visit();
      tree.undo();
    }
  }
  visit();
  return nodes <= limit;
}

/** Endgames that plain minimax can finish. */
export const smallPositions = fc
  .tuple(tangledGames({ sizes: [5, 7], letters: 'ABC', minWords: 6, maxWords: 14 }), fc.integer())
  .map(([game, seed]) => playedUntil(game, seed, (position) => hasAtMost(500, position)))
  .filter((position) => legalMoves(position).length > 1);
