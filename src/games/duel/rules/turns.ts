import type { TurnRules } from '@/core/lib/turns';
import { fail, ok, type Result } from '@/core/lib/result';
import { endingOf } from './ending';
import { judge, type Refusal, type Scoring } from './judge';
import { startingPosition, type Position } from './position';
import type { DuelRecord, Move } from './record';

/** Seat 0 moves first. */
export type Seat = 0 | 1;

export interface Turn {
  readonly seat: Seat;
  readonly move: Move;
  /** A pass has no scoring. */
  readonly scoring: Scoring | null;
}

export interface DuelState {
  readonly position: Position;
  readonly turns: readonly Turn[];
  readonly totals: readonly [number, number];
  readonly toMove: Seat;
}

export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

function start(record: DuelRecord): DuelState {
  return { position: startingPosition(record), turns: [], totals: [0, 0], toMove: 0 };
}

function positionAfter(before: Position, scoring: Scoring | null): Position {
  const position = { ...before, turnsLeft: before.turnsLeft - 1 };
  if (!scoring) return { ...position, passesInARow: position.passesInARow + 1 };
  const wordsLeft = new Set(position.wordsLeft);
  for (const { word } of scoring.words) wordsLeft.delete(word);
  return { ...position, letters: scoring.letters, wordsLeft, isEmpty: false, passesInARow: 0 };
}

function apply(state: DuelState, move: Move): Result<DuelState, Refusal> {
  const { position, turns, totals, toMove: seat } = state;
  if (move === 'pass' && endingOf(position)) return fail({ reason: 'game-over', cells: [] });
  const verdict = move === 'pass' ? ok(null) : judge(position, move);
  if (!verdict.ok) return verdict;

  const scoring = verdict.value;
  const points = scoring?.points ?? 0;
  return ok({
    position: positionAfter(position, scoring),
    turns: [...turns, { seat, move, scoring }],
    totals: seat === 0 ? [totals[0] + points, totals[1]] : [totals[0], totals[1] + points],
    toMove: otherSeat(seat),
  });
}

export const duelRules: TurnRules<DuelRecord, DuelState, Refusal> = { start, apply };

/** The state before the first move and after each one, as far as the moves are legal. */
export function historyOf(record: DuelRecord): DuelState[] {
  const states = [start(record)];
  for (const move of record.moves) {
    const next = apply(states.at(-1)!, move);
    if (!next.ok) break;
    states.push(next.value);
  }
  return states;
}

export const lastStateOf = (record: DuelRecord): DuelState => historyOf(record).at(-1)!;

export const wordsPlayed = ({ turns }: DuelState): string[] =>
  turns.flatMap(({ scoring }) => scoring?.words.map(({ word }) => word) ?? []);

/** Gives the seat with the higher total, or null if they are equal. */
export function leaderOf({ totals: [first, second] }: DuelState): Seat | null {
  if (first === second) return null;
  return first > second ? 0 : 1;
}
