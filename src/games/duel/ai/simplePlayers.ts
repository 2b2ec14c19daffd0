import { range } from '@/lib/numbers';
import { pick, type Random } from '@/lib/random';
import type { GameTree } from './board/gameTree';
import { wordOf } from './board/lines';

/** Chooses among the tree's legal moves, of which there must be one, and gives its index. */
export type SimplePlayer = (tree: GameTree, random: Random) => number;

/** `easy` plays within this share of the moves, counted from the poorest. */
const MODEST_SHARE = 0.5;

export const easyMove: SimplePlayer = ({ list, first, moveCount }, random) => {
  const ceiling = list.points.slice(first, list.length).sort()[
    Math.floor(moveCount * MODEST_SHARE)
  ]!;
  const indexes = range(moveCount).map((offset) => first + offset);
  return pick(
    random,
    indexes.filter((index) => list.points[index]! <= ceiling),
  );
};

/** The most points; among equals the longest word; among those, any. */
export const classicMove: SimplePlayer = ({ board, list, first }, random) => {
  let best: number[] = [];
  let bestRank = 0;
  for (let index = first; index < list.length; index++) {
    const rank = list.points[index]! * 32 + board.lexicon.lengths[wordOf(list.moves[index]!)]!;
    if (rank > bestRank) [best, bestRank] = [[], rank];
    if (rank === bestRank) best.push(index);
  }
  return pick(random, best);
};
