import { pick, type Random } from '@/core/lib/random';
import type { GameTree } from './board/gameTree';
import { wordOf } from './board/lines';

/** Chooses among the tree's legal moves, of which there must be one, and gives its index. */
export type SimplePlayer = (tree: GameTree, random: Random) => number;

/** `easy` plays within this share of the moves, counted from the poorest. */
const MODEST_SHARE = 0.5;

export const easyMove: SimplePlayer = (tree, random) => {
  const { points, length } = tree.list;
  const ceiling = points.slice(tree.first, length).sort()[
    Math.floor(tree.moveCount * MODEST_SHARE)
  ]!;
  const modest = tree.legalIndexes().filter((index) => points[index]! <= ceiling);
  return pick(random, modest);
};

/** Gives the indexes of the moves with the most points, and among those with the longest word. */
export function greedyMoves({ board, list, first }: GameTree): number[] {
  let best: number[] = [];
  let bestRank = 0;
  for (let index = first; index < list.length; index++) {
    const rank = list.points[index]! * 32 + board.lexicon.lengths[wordOf(list.moves[index]!)]!;
    if (rank > bestRank) [best, bestRank] = [[], rank];
    if (rank === bestRank) best.push(index);
  }
  return best;
}

export const classicMove: SimplePlayer = (tree, random) => pick(random, greedyMoves(tree));
