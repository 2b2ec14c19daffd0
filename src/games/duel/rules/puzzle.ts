import type { Answer } from '@/core/lib/answer';
import { endingOf } from './ending';
import { isSamePlacement, type DuelRecord, type Move, type Placement } from './record';
import { lastStateOf, leaderOf, type DuelState } from './turns';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

interface Task {
  readonly record: DuelRecord;
  readonly lead: number;
  readonly solution: Placement;
  /** With it, `solution` need not be the only move that wins. */
  readonly mistake?: Move;
}

export type Attempt = Answer['result'];

export interface Attempts {
  readonly failures: number;
  readonly sawAnswer: boolean;
  readonly isSolved: boolean;
}

/** The puzzle's position, with the totals moved apart or together to the gap that it asks for. */
export function startOf({ record, lead }: Task): DuelState {
  const state = lastStateOf(record);
  const lower = Math.min(...state.totals);
  const [mover, other] = [lower + Math.max(0, lead), lower + Math.max(0, -lead)];
  return { ...state, totals: state.toMove === 0 ? [mover, other] : [other, mover] };
}

/** Null until the first move is made. */
export function beganRight({ record, solution }: Task, { turns }: DuelState): boolean | null {
  const first = turns[record.moves.length]?.move;
  if (first === undefined) return null;
  return first !== 'pass' && isSamePlacement(first, solution);
}

export const isSolved = ({ record }: Task, state: DuelState): boolean =>
  endingOf(state.position) !== null && leaderOf(state) === record.moves.length % 2;

/** What the move that led to `state` settles. Where only one move wins, another counts at once. */
export function attemptAt(task: Task, state: DuelState): Attempt | null {
  if (isSolved(task, state)) return 'right';
  if (task.mistake ?? beganRight(task, state)) return endingOf(state.position) && 'wrong';
  return state.turns.length === task.record.moves.length + 1 ? 'wrong' : null;
}

/** Nothing counts once it is solved. */
export function tally(attempts: readonly Attempt[]): Attempts {
  const solvedAt = attempts.indexOf('right');
  const counted = solvedAt < 0 ? attempts : attempts.slice(0, solvedAt);
  return {
    failures: counted.filter((attempt) => attempt === 'wrong').length,
    sawAnswer: counted.includes('shown'),
    isSolved: solvedAt >= 0,
  };
}

/** Such as 🟥🟥🟩, which gives nothing of the puzzle away. */
export const marksOf = ({ failures, sawAnswer }: Attempts): string =>
  '🟥'.repeat(Math.min(failures, 20)) + (sawAnswer ? '💡' : '🟩');
