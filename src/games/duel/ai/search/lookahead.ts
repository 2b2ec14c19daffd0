import type { GameTree } from '../board/gameTree';
import { estimate, POINT } from './estimate';
import type { Meter } from './limits';
import { FIRST_RANK, History, MoveOrder } from './moveOrder';
import { INFINITE, MISSING, type TranspositionTable } from './table';

/** A position tries this many moves for each move of depth that it has left. */
const MOVES_PER_DEPTH = 10;
/** In eighths, how far a search is likely to land from the estimate, and how that grows with depth. */
const DOUBT = 12;
const DOUBT_PER_DEPTH = 3;
/** In points, what it counts in a move's rank that it has always been the best. */
const MERIT_WEIGHT = 2;

/** Selective alpha-beta to a given depth, with estimates at the leaves. Values are in `POINT`s. */
export class Lookahead {
  private readonly order: MoveOrder;
  /** From −1 for a move that is always tried in vain to 1 for one that always succeeds. */
  private readonly merit = new History();

  constructor(
    private readonly tree: GameTree,
    private readonly meter: Meter,
    private readonly table: TranspositionTable,
  ) {
    this.order = new MoveOrder(tree.list);
  }

  /** The value of the move at `index` if it is above `alpha` and below `beta`, or else a bound. */
  valueOfMove(
    index: number,
    depth: number,
    alpha: number,
    beta: number,
    isLikely: boolean,
  ): number {
    const { tree } = this;
    const gain = tree.list.points[index]! * POINT;
    tree.play(index);
    this.meter.count();
    // A null window refutes an unlikely move cheaply.
    let value = gain - this.value(depth - 1, gain - (isLikely ? beta : alpha + 1), gain - alpha);
    if (!isLikely && value > alpha && value < beta) {
      value = gain - this.value(depth - 1, gain - beta, gain - alpha);
    }
    tree.undo();
    return value;
  }

  /** The position's value if it is above `alpha` and below `beta`, or else a bound. */
  value(depth: number, alpha: number, beta: number): number {
    const { tree, table } = this;
    if (depth <= 0 || tree.moveCount === 0) return estimate(tree);

    const known = table.find(tree.lowKey, tree.highKey);
    if (known !== MISSING && table.depth(known) >= depth) {
      if (table.floor(known) >= beta) return table.floor(known);
      if (table.ceiling(known) <= alpha) return table.ceiling(known);
    }
    if (beta - alpha === 1) {
      const guess = estimate(tree);
      const doubt = DOUBT + DOUBT_PER_DEPTH * depth;
      if (guess - doubt >= beta) return guess - doubt;
      if (guess + doubt <= alpha) return guess + doubt;
    }
    this.rankMoves(known);
    return this.tryMoves(depth, alpha, beta);
  }

  private rankMoves(known: number): void {
    const { list, first } = this.tree;
    for (let index = first; index < list.length; index++) {
      const move = list.moves[index]!;
      const rank = list.points[index]! + MERIT_WEIGHT * this.merit.of(move);
      this.order.rank(index, this.table.favours(known, move) ? FIRST_RANK : rank);
    }
  }

  private tryMoves(depth: number, alpha: number, beta: number): number {
    const { tree, merit } = this;
    const { list, first } = tree;
    const end = Math.min(list.length, first + MOVES_PER_DEPTH * depth);
    let best = -INFINITE;
    let bestMove = 0;
    for (let index = first; index < end && best < beta; index++) {
      this.order.bringForward(index, list.length);
      const bar = Math.max(alpha, best);
      best = Math.max(best, this.valueOfMove(index, depth, bar, beta, index === first));
      if (this.meter.isStopped) return 0;
      if (best <= bar) continue;
      bestMove = list.moves[index]!;
      merit.noteSuccess(list, best >= beta ? first : index, index);
    }
    const floor = best > alpha ? best : -INFINITE;
    const ceiling = best < beta ? best : INFINITE;
    this.table.store(tree.lowKey, tree.highKey, depth, floor, ceiling, bestMove);
    return best;
  }
}
