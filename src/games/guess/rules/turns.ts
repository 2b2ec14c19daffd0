import type { TurnRules } from '@/core/lib/turns';
import { fail, ok, type Result } from '@/core/lib/result';
import type { Limits, Range } from './levels';
import type { Answer, GuessRecord, Move } from './record';

export interface Step {
  readonly guess: number;
  readonly answer: Answer;
  /** What was possible when the guess was made. */
  readonly among: Range;
}

export interface GuessState {
  readonly limits: Limits;
  readonly secret: number | null;
  readonly steps: readonly Step[];
  readonly possible: Range;
  readonly status: 'playing' | 'found' | 'out-of-tries' | 'contradiction';
}

export type Refusal = 'invalid' | 'game-over';

export const middleOf = ({ low, high }: Range): number => Math.floor((low + high) / 2);

function stepAt(guess: number, secret: number, among: Range): Step {
  if (guess === secret) return { guess, answer: 'right', among };
  return { guess, answer: secret > guess ? 'higher' : 'lower', among };
}

function possibleAfter({ guess, answer, among: { low, high } }: Step): Range {
  if (answer === 'higher') return { low: Math.max(low, guess + 1), high };
  if (answer === 'lower') return { low, high: Math.min(high, guess - 1) };
  return { low: guess, high: guess };
}

function stepFor({ limits, secret, possible }: GuessState, move: Move): Step | null {
  if (typeof move === 'string') {
    return secret === null ? { guess: middleOf(possible), answer: move, among: possible } : null;
  }
  const isInRange = Number.isInteger(move) && limits.low <= move && move <= limits.high;
  return secret !== null && isInRange ? stepAt(move, secret, possible) : null;
}

function start({ low, high, tries, secret }: GuessRecord): GuessState {
  const limits = { low, high, tries };
  return { limits, secret, steps: [], possible: { low, high }, status: 'playing' };
}

function apply(state: GuessState, move: Move): Result<GuessState, Refusal> {
  if (state.status !== 'playing') return fail('game-over');
  const step = stepFor(state, move);
  if (!step) return fail('invalid');

  const next = { ...state, steps: [...state.steps, step], possible: possibleAfter(step) };
  if (step.answer === 'right') return ok({ ...next, status: 'found' });
  if (next.possible.low > next.possible.high) return ok({ ...next, status: 'contradiction' });
  if (next.steps.length === state.limits.tries) return ok({ ...next, status: 'out-of-tries' });
  return ok(next);
}

export const guessRules: TurnRules<GuessRecord, GuessState, Refusal> = { start, apply };

export const isOver = ({ status }: GuessState): boolean =>
  status === 'found' || status === 'out-of-tries';

/** The guesses that always taking the middle makes. */
export function halvingSteps(range: Range, secret: number): Step[] {
  const step = stepAt(middleOf(range), secret, range);
  return step.answer === 'right' ? [step] : [step, ...halvingSteps(possibleAfter(step), secret)];
}

/**
 * The places in `steps` of the two answers that leave no number between them. There is only one
 * if it points past an end of the range.
 */
export function clashingSteps({ steps }: GuessState): number[] {
  return (['higher', 'lower'] as const)
    .map((answer) => steps.findLastIndex((step) => step.answer === answer))
    .filter((place) => place >= 0);
}
