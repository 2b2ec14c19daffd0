import type { Answer } from '@/core/lib/answer';
import { endingOf } from './ending';
import { isSamePlacement, type DuelRecord, type Move, type Placement } from './record';
import { lastStateOf, leaderOf, type DuelState } from './turns';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Puzzle {
  /** Its moves lead to the position to solve. */
  readonly record: DuelRecord;
  /** The mover's points less the opponent's. With it `solution` wins, and every other move loses. */
  readonly lead: number;
  readonly solution: Placement & { readonly points: number };
  /** How many legal moves there are. */
  readonly choices: number;
  /** This is set when the puzzle replays a player's mistake. Any clearly better move then wins. */
  readonly mistake?: Move;
}

export type Attempt = Answer['result'];

export interface Attempts {
  readonly failures: number;
  readonly sawAnswer: boolean;
  readonly isSolved: boolean;
}

/** Gives the puzzle's position, with the totals moved apart or together to the gap that it asks for. */
export function startOf({ record, lead }: Puzzle): DuelState {
  const state = lastStateOf(record);
  const lower = Math.min(...state.totals);
  const [mover, other] = [lower + Math.max(0, lead), lower + Math.max(0, -lead)];
  return { ...state, totals: state.toMove === 0 ? [mover, other] : [other, mover] };
}

/** Says whether the player's first move was the solution, or gives null until it is made. */
export function beganRight({ record, solution }: Puzzle, { turns }: DuelState): boolean | null {
  const first = turns[record.moves.length]?.move;
  if (first === undefined) return null;
  return first !== 'pass' && isSamePlacement(first, solution);
}

export const isSolved = ({ record }: Puzzle, state: DuelState): boolean =>
  endingOf(state.position) !== null && leaderOf(state) === record.moves.length % 2;

/**
 * Says whether the last move solved or failed the puzzle. Where only one move wins, any other fails
 * at once.
 */
export function attemptAt(puzzle: Puzzle, state: DuelState): Attempt | null {
  if (isSolved(puzzle, state)) return 'right';
  if (puzzle.mistake ?? beganRight(puzzle, state)) return endingOf(state.position) && 'wrong';
  return state.turns.length === puzzle.record.moves.length + 1 ? 'wrong' : null;
}

/** Sums up the attempts that were made before the puzzle was first solved. */
export function tally(attempts: readonly Attempt[]): Attempts {
  const solvedAt = attempts.indexOf('right');
  const counted = solvedAt < 0 ? attempts : attempts.slice(0, solvedAt);
  return {
    failures: counted.filter((attempt) => attempt === 'wrong').length,
    sawAnswer: counted.includes('shown'),
    isSolved: solvedAt >= 0,
  };
}

/** Writes the attempts as squares, such as 🟥🟥🟩, which give nothing of the puzzle away. */
export const marksOf = ({ failures, sawAnswer }: Attempts): string =>
  '🟥'.repeat(Math.min(failures, 20)) + (sawAnswer ? '💡' : '🟩');
