import { withoutMarks } from '../marking/letters';
import type { Conventions } from '../marking/conventions';
import type { Span } from '../words/brackets';
import { commonest } from '../words/sampling';
import type { ParsedEntry } from '../words/word';
import { HARD, hardSpots } from './hardSpots';

/** Fewer words show no pattern, and a longer list is no lesson on one. */
const [FEWEST_WORDS, MOST_WORDS] = [3, 60];
const LONGEST_ENDING = 6;

const plain = (text: string): string => withoutMarks(text.toLowerCase());

/** Finds the letters of an entry that its list is about. */
export type Aim = (entry: ParsedEntry) => readonly Span[];

function sharedByMost(
  keysByWord: readonly (readonly string[])[],
  share: number,
): string | undefined {
  const key = commonest(keysByWord.flatMap((keys) => [...new Set(keys)]));
  const count = keysByWord.filter((keys) => keys.some((each) => each === key)).length;
  return count > share * keysByWord.length ? key : undefined;
}

/**
 * Aims at the letters that the teacher marked, or else at an ending or hard spot that most words
 * share.
 */
export function aimOf(entries: readonly ParsedEntry[], conventions: Conventions): Aim {
  const words = entries.filter(({ kind }) => kind !== 'sentence').map(({ headword }) => headword);
  const isLesson = words.length >= FEWEST_WORDS && words.length <= MOST_WORDS;
  if (!isLesson || entries.some(({ marked }) => marked.length > 0)) return ({ marked }) => marked;

  for (let length = LONGEST_ENDING; length > 0; length--) {
    const endingOf = (word: string): string => plain(word).slice(-length);
    // Most words of any list may end in one letter or two, so those must be shared by nearly all.
    const ending = sharedByMost(
      words.map((word) => [endingOf(word)]),
      length > 2 ? 0.5 : 0.75,
    );
    if (ending)
      return ({ headword }) =>
        endingOf(headword) === ending && headword.length > length
          ? [{ start: headword.length - length, end: headword.length }]
          : [];
  }

  const spotsOf = (word: string): (Span & { key: string })[] =>
    hardSpots(word, conventions)
      .filter(({ hardness }) => hardness === HARD)
      .map(({ start, text }) => ({
        start,
        end: start + text.length,
        key: /^(.)\1$/.test(text) ? 'doubled' : plain(text),
      }));
  const spot = sharedByMost(
    words.map((word) => spotsOf(word).map(({ key }) => key)),
    0.5,
  );
  return ({ headword }) => spotsOf(headword).filter(({ key }) => key === spot);
}
