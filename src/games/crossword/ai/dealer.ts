import { makeCrossword } from '@/core/puzzles/crossword';
import { FEWEST_CLUES, gridWordOf, type GridWord } from '@/core/puzzles/gridWord';
import { sum } from '@/core/lib/numbers';
import { sample, seededRandom } from '@/core/lib/random';
import { fail, ok, type Result } from '@/core/lib/result';
import type { Entry } from '@/core/words/entry';
import type { ListLanguage } from '@/core/words/languages';
import { subjectOf } from '@/core/memory/wordAnswer';
import type { CrosswordRecord } from '../rules/record';

/** The most cells that a phone shows in a row without zoom. */
export const PHONE_SIDE = 13;
const USUAL_WORDS = 12;
/** A list this short makes one crossword, where two would be much alike. */
const MOST_WORDS = 14;
/** More letters seldom fit that side. */
const MOST_LETTERS = 88;
/** Only so many are looked at closely, however long the list is. */
const SHORTLIST = 100;

export interface DealRequest {
  readonly listId: string;
  readonly language: ListLanguage;
  readonly seed: number;
  /** The player wants a fill-in, even of a list that has clues. */
  readonly wantsFillIn?: boolean;
  /** These subjects are dealt first, in this order. */
  readonly due: readonly string[];
  /** Earlier crosswords had these subjects, so they are dealt last, in this order. */
  readonly met: readonly string[];
}

export type DealRefusal = 'tooFew' | 'noCrossing';

function inTurn(entries: readonly Entry[], { language, seed, due, met }: DealRequest): Entry[] {
  const ranks = new Map([
    ...met.map((subject, place) => [subject, 1 + place] as const),
    ...due.map((subject, place) => [subject, place - due.length] as const),
  ]);
  return sample(seededRandom(seed), entries, entries.length)
    .map((entry) => ({ entry, rank: ranks.get(subjectOf(entry.spelling, language)) ?? 0 }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, SHORTLIST)
    .map(({ entry }) => entry);
}

function phoneful(words: readonly GridWord[]): GridWord[] {
  const most = words.length <= MOST_WORDS ? MOST_WORDS : USUAL_WORDS;
  const lettersUpTo = (place: number): number =>
    sum(words.slice(0, place + 1).map(({ word }) => Math.min(word.length, PHONE_SIDE)));
  return words.slice(0, most).filter((_, place) => lettersUpTo(place) <= MOST_LETTERS);
}

/** Deals the next crossword of a list. */
export function deal(
  entries: readonly Entry[],
  request: DealRequest,
): Result<CrosswordRecord, DealRefusal> {
  if (entries.length < 2) return fail('tooFew');
  const { listId, language, seed } = request;
  const shortlist = (from: readonly Entry[]): GridWord[] =>
    inTurn(from, request).map((entry) => gridWordOf(entry, language));

  const withClues = entries.filter(({ clue }) => clue);
  const candidates = shortlist(withClues);
  const clued = candidates.filter(({ clue }) => clue);
  const isFillIn =
    !!request.wantsFillIn || clued.length < FEWEST_CLUES || 2 * withClues.length < entries.length;
  const drawn = phoneful(isFillIn ? shortlist(entries) : clued);
  const side = Math.max(PHONE_SIDE, ...drawn.map(({ word }) => word.length));
  const { words, leftOut } = makeCrossword(drawn, seed, { rows: side, cols: side });
  if (words.length < 2) return fail('noCrossing');
  return ok({
    listId,
    language,
    isFillIn,
    words,
    leftOut: leftOut.map(({ spelling }) => spelling),
    unclued: isFillIn ? 0 : entries.length - withClues.length + candidates.length - clued.length,
    moves: [],
  });
}
