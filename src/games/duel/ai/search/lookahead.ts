import type { GameTree } from '../board/gameTree';
import type { Meter } from './limits';
import { FIRST_RANK, History, MoveOrder } from './moveOrder';
import { INFINITE, MISSING, type TranspositionTable } from './table';
import { crossSpot, FIRST_COLUMN, lineOf, startOf, wordOf } from '../board/lines';

/** Estimates count in eighths of a point. */
export const POINT = 8;

const BEST_WEIGHT = 6;
const LEFT_WEIGHT = 3;
/** With more moves than this, having the turn is worth a point. */
const FEW_MOVES = 5;

/** How far `to` lies outside the `length` spots that begin on `from`. */
const distance = (from: number, length: number, to: number): number =>
  Math.max(0, from - to, to - (from + length - 1));

/** Says whether playing one move is likely to spoil the other: they share a word, overlap or touch. */
function areRivals(lengths: Uint8Array, one: number, other: number): boolean {
  if (wordOf(one) === wordOf(other)) return true;
  const length = lengths[wordOf(one)]!;
  const otherLength = lengths[wordOf(other)]!;
  if (lineOf(one) < FIRST_COLUMN !== lineOf(other) < FIRST_COLUMN) {
    const along = distance(startOf(one), length, crossSpot(lineOf(other)));
    return along + distance(startOf(other), otherLength, crossSpot(lineOf(one))) <= 1;
  }
  const gap = distance(startOf(one) - otherLength + 1, length + otherLength - 1, startOf(other));
  return gap + Math.abs(lineOf(one) - lineOf(other)) <= 1;
}

/**
 * A guess at a position's value: most of the best move's points, less a part
 * of the best that it would leave. The weights are a least-squares fit to deeper searches.
 */
function estimate({ board, list, first }: GameTree): number {
  const { moves, points, length } = list;
  if (first === length) return 0;
  let best = first;
  for (let index = first + 1; index < length; index++) {
    if (points[index]! > points[best]!) best = index;
  }
  let left = 0;
  for (let index = first; index < length; index++) {
    if (points[index]! > left && !areRivals(board.lexicon.lengths, moves[best]!, moves[index]!)) {
      left = points[index]!;
    }
  }
  const turn = length - first > FEW_MOVES ? POINT : 0;
  return BEST_WEIGHT * points[best]! - LEFT_WEIGHT * left + turn;
}

/** A position tries this many moves for each move of depth that it has left. */
const MOVES_PER_DEPTH = 10;
/**
 * A search seldom lands further from the estimate than this margin, in eighths of a point. A
 * position that is further outside the window is not searched (futility pruning).
 */
const FUTILITY_MARGIN = 12;
const MARGIN_PER_DEPTH = 3;
/** A move that has always been the best is ranked as if it scored this many more points. */
const MERIT_WEIGHT = 2;

/** Selective alpha-beta to a given depth, with estimates at the leaves. Values are in `POINT`s. */
export class Lookahead {
  private readonly order: MoveOrder;
  /**
   * This history heuristic runs from −1 for a move that always fails to 1 for one that always
   * succeeds.
   */
  private readonly merit = new History();

  constructor(
    private readonly tree: GameTree,
    private readonly meter: Meter,
    private readonly table: TranspositionTable,
  ) {
    this.order = new MoveOrder(tree.list);
  }

  /**
   * Gives the value of the move at `index` if it is above `alpha` and below `beta`, or else a
   * bound.
   */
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

  /** Gives the position's value if it is above `alpha` and below `beta`, or else a bound. */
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
      const margin = FUTILITY_MARGIN + MARGIN_PER_DEPTH * depth;
      if (guess - margin >= beta) return guess - margin;
      if (guess + margin <= alpha) return guess + margin;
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
