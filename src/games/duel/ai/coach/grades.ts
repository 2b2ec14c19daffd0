import { otherSeat, type DuelState, type Seat } from '../../rules/turns';
import type { MoveReview } from './review';

type Grade = 'best' | 'good' | 'slip' | 'mistake' | 'blunder';

export interface GradedMove extends MoveReview {
  /** The points by which the move lowered its player's final margin. */
  readonly loss: number;
  readonly grade: Grade;
  /** The final margin of the seat that it is graded for, if both play their best from here. */
  readonly outlook: number;
}

const GREATEST_LOSS: readonly [Grade, number][] = [
  ['best', 0],
  ['good', 2],
  ['slip', 5],
  ['mistake', 10],
];

export function graded(review: MoveReview, { totals, toMove }: DuelState, seat: Seat): GradedMove {
  const loss = Math.round(review.bestValue - review.playedValue);
  const grade = GREATEST_LOSS.find(([, greatest]) => loss <= greatest)?.[0] ?? 'blunder';
  const moversMargin = totals[toMove] - totals[otherSeat(toMove)] + review.playedValue;
  return { ...review, loss, grade, outlook: toMove === seat ? moversMargin : -moversMargin };
}

export const isMistake = ({ grade }: GradedMove): boolean => grade !== 'best' && grade !== 'good';
