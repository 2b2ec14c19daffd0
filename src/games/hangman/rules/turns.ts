import { range } from '@/core/lib/numbers';
import type { TurnRules } from '@/core/lib/turns';
import { fail, ok, type Result } from '@/core/lib/result';
import { alphabetOf, LETTERS, type Alphabet } from '@/core/words/alphabet';
import type { HangmanRecord, Move } from './record';

/** Each miss adds one part. Left is the viewer's left. */
export const PARTS = ['head', 'body', 'leftArm', 'rightArm', 'leftLeg', 'rightLeg'] as const;
export type Part = (typeof PARTS)[number];
export const MOST_MISSES = PARTS.length;

/** A character of the word, or null while it is hidden. */
export type Cell = string | null;

interface Guess {
  readonly letter: string;
  readonly result: 'hit' | 'miss' | 'known';
}

export interface HangmanState {
  /** The secret is null when only the player knows it, or nobody has set it yet. */
  readonly secret: string | null;
  readonly alphabet: Alphabet;
  readonly fromMemory: boolean;
  readonly cells: readonly Cell[];
  readonly guesses: readonly Guess[];
  readonly misses: number;
  readonly status: 'setting' | 'playing' | 'solved' | 'hanged';
}

export type Refusal = 'not-playing' | 'not-a-letter' | 'tried' | 'wrong-places';

export const isOver = ({ status }: HangmanState): boolean =>
  status === 'solved' || status === 'hanged';

export const placesOf = (letter: string, word: string): number[] =>
  range(word.length).filter((place) => word[place] === letter);

const concealed = (secret: string): Cell[] =>
  secret.split('').map((character) => (alphabetOf(character) ? null : character));

function start(record: HangmanRecord): HangmanState {
  const isComputers = record.mode === 'computer';
  const secret = isComputers ? null : (record.word?.secret ?? null);
  const cells = isComputers ? range(record.length).map(() => null) : concealed(secret ?? '');
  return {
    secret,
    alphabet: isComputers ? record.alphabet : (alphabetOf(secret ?? '') ?? 'latin'),
    fromMemory: !isComputers && record.fromMemory,
    cells,
    guesses: [],
    misses: 0,
    status: cells.length > 0 ? 'playing' : 'setting',
  };
}

/** A letter alone is looked up in the secret. With no secret, the player must mark empty places. */
function placesFor({ secret, cells }: HangmanState, move: Move): number[] | null {
  if (typeof move === 'string') return secret === null ? null : placesOf(move, secret);
  return secret === null && move.places.every((place) => cells[place] === null)
    ? move.places
    : null;
}

function apply(state: HangmanState, move: Move): Result<HangmanState, Refusal> {
  if (state.status !== 'playing') return fail('not-playing');
  const letter = typeof move === 'string' ? move : move.letter;
  if (letter.length !== 1 || !LETTERS[state.alphabet].includes(letter)) return fail('not-a-letter');
  const isRepeat = state.guesses.some((guess) => guess.letter === letter);
  if (isRepeat && !state.fromMemory) return fail('tried');
  const places = placesFor(state, move);
  if (!places) return fail('wrong-places');

  if (places.length === 0) {
    const misses = state.misses + 1;
    const guesses = [...state.guesses, { letter, result: 'miss' } as const];
    return ok({ ...state, guesses, misses, status: misses < MOST_MISSES ? 'playing' : 'hanged' });
  }
  const cells = state.cells.map((cell, place) => (places.includes(place) ? letter : cell));
  const guesses = [...state.guesses, { letter, result: isRepeat ? 'known' : 'hit' } as const];
  return ok({ ...state, guesses, cells, status: cells.includes(null) ? 'playing' : 'solved' });
}

export const hangmanRules: TurnRules<HangmanRecord, HangmanState, Refusal> = { start, apply };
