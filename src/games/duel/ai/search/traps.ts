import { sum } from '@/core/lib/numbers';
import type { GameTree } from '../board/gameTree';
import { greedyMoves } from '../simplePlayers';
import type { Engine } from './engine';
import { POINT } from './lookahead';
import type { Finding, Preference } from './search';

// Most opponents answer with the highest-scoring word that they see. A trap is a move after which
// that answer is a mistake.

const GREEDY_REPLIES = 3;
/** A move's bonus is this share of what its trap would win. */
const GREEDY_REPLY_CHANCE = 0.75;
const LARGEST_BONUS = 4 * POINT;
/** Choosing among equals may take this many positions, so that it hardly delays a proof. */
const TIE_BREAK_NODES = 4000;

/**
 * The mean of what the tree's mover would give away by a greedy move. `gainOver` sees the position
 * after it, and is told the value that it would have if nothing had been given away.
 */
function greedyReplyLoss(
  tree: GameTree,
  value: number,
  unit: number,
  gainOver: (fairValue: number) => number,
): number {
  const replies = greedyMoves(tree)
    .slice(0, GREEDY_REPLIES)
    .map((index) => tree.list.moves[index]!);
  const losses = replies.map((reply) => {
    const fairValue = tree.pointsOf(reply) * unit - value;
    return tree.after(reply, () => gainOver(fairValue));
  });
  return sum(losses) / Math.max(1, losses.length);
}

/** Favours traps among estimated moves, at some cost against an opponent who sees through them. */
export function preferTraps({ tree, lookahead }: Engine): Preference {
  return {
    largest: LARGEST_BONUS,
    bonus(move, value, depth) {
      if (depth < 2) return 0;
      const replyValue = tree.pointsOf(move) * POINT - value;
      const enough = Math.ceil(LARGEST_BONUS / GREEDY_REPLY_CHANCE);
      const gainOver = (fairValue: number): number =>
        Math.max(0, lookahead.value(depth - 2, fairValue, fairValue + enough) - fairValue);
      const loss = tree.after(move, () => greedyReplyLoss(tree, replyValue, POINT, gainOver));
      return Math.min(LARGEST_BONUS, Math.round(GREEDY_REPLY_CHANCE * loss));
    },
  };
}

/**
 * Picks the best trap among the moves that are proven as good as the one found, so it risks
 * nothing.
 */
export function bestTrapAmongEquals({ tree, prover }: Engine, found: Finding): number {
  const moves = tree.legalIndexes().map((index) => tree.list.moves[index]!);
  const replyValueOf = (move: number): number => tree.pointsOf(move) - found.value;
  const gainOver = (fairValue: number): number =>
    (prover.solve(fairValue)?.value ?? fairValue) - fairValue;
  const trapIn = (move: number): number => {
    const replyValue = replyValueOf(move);
    return tree.after(move, () => greedyReplyLoss(tree, replyValue, 1, gainOver));
  };
  const isEqual = (move: number): boolean => {
    const replyValue = replyValueOf(move);
    return tree.after(move, () => prover.test(replyValue + 1)) <= replyValue;
  };

  const isSpent = (): boolean => prover.hasGivenUp;

  prover.allow(TIE_BREAK_NODES);
  let best = found.move;
  // Most often no move is as good, and no trap needs weighing.
  let bestLoss: number | undefined;
  for (const move of moves) {
    if (isSpent()) break;
    if (move === found.move || !isEqual(move)) continue;
    bestLoss ??= trapIn(best);
    const loss = trapIn(move);
    if (loss > bestLoss && !isSpent()) [best, bestLoss] = [move, loss];
  }
  return best;
}
