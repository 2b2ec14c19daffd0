import type { GameTree } from '../board/gameTree';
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

/** Whether playing one move is likely to spoil the other: they share a word, overlap or touch. */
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
export function estimate({ board, list, first }: GameTree): number {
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
