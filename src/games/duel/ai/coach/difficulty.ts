import type { GameTree } from '../board/gameTree';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** How many moves ahead one must look, at most, counting one's own. */
const DEEPEST_EASY = 2;
const DEEPEST_MEDIUM = 4;

/** What a move nets if the game is cut short after `depth` moves, this one included. */
function valueWithin(tree: GameTree, index: number, depth: number): number {
  const points = tree.list.points[index]!;
  if (depth === 1) return points;
  tree.play(index);
  const replies = tree.legalIndexes().map((reply) => valueWithin(tree, reply, depth - 1));
  tree.undo();
  return points - (replies.length > 0 ? Math.max(...replies) : 0);
}

function standsOut(tree: GameTree, solution: number, depth: number): boolean {
  const value = valueWithin(tree, solution, depth);
  return tree
    .legalIndexes()
    .every((index) => index === solution || valueWithin(tree, index, depth) < value);
}

/** By the fewest moves ahead at which the move at index `solution` is better than every other. */
export function difficultyOf(tree: GameTree, solution: number): Difficulty {
  for (let depth = 1; depth <= DEEPEST_MEDIUM; depth++) {
    if (standsOut(tree, solution, depth)) return depth <= DEEPEST_EASY ? 'easy' : 'medium';
  }
  return 'hard';
}
