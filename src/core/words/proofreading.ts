import { lacksAccent } from '../marking/conventions';
import { GREEK_SOUNDS, soundOf } from '../marking/sounds';
import { capitals } from './capitals';
import type { Dictionary } from './dictionary';
import type { Entry } from './entry';
import type { ListLanguage } from './languages';
import { entryOfLine, type PackedEntries, type PackedWords } from './packedEntries';
import { WORD } from './sentences';
import { parseEntry } from './word';

const SPELLING_WITH_BRACKETS = /^[^\t\n]*(?:\p{L}\(\p{L}|\p{L}\)\p{L})[^\t\n]*/gmu;
const ROUND_IN_A_WORD = /(?<!\p{L})(\p{L}*)\((\p{L}+)\)(\p{L}*)/gu;

export const hasRoundBrackets = (packed: PackedEntries): boolean =>
  packed.includes('(') && packed.search(SPELLING_WITH_BRACKETS) >= 0;

/** Round brackets mark letters where the rest is no word, and are then written square. */
export const withMarksSquared = (packed: PackedEntries, dictionary: Dictionary): PackedEntries =>
  packed.replace(SPELLING_WITH_BRACKETS, (spelling) =>
    spelling.replace(ROUND_IN_A_WORD, (typed, before: string, inner: string, after: string) => {
      const isWord = (text: string): boolean => dictionary.has(capitals(text));
      const rest = before + after;
      return rest && isWord(before + inner + after) && !isWord(rest)
        ? `${before}[${inner}]${after}`
        : typed;
    }),
  );

/** Nobody proofreads a longer list than this, or more slips. */
const MOST_CHECKED = 1000;
const MOST_SLIPS = 20;
const SHORTEST_CHECKED = 3;
const SMALL_LETTERS = { el: 'αβγδεζηθικλμνξοπρστυφχψω', en: 'abcdefghijklmnopqrstuvwxyz' };

export interface Slip {
  readonly word: string;
  readonly nearest: string | undefined;
  /** The dictionary has no accents, so it can't say where this one goes. */
  readonly lacksAccent?: boolean;
}

/** The spellings that are one slip away, the likeliest slips first. An accent stays on its vowel. */
function neighboursOf(word: string, language: 'el' | 'en'): string[] {
  const text = word.normalize('NFD');
  const places = [...Array(text.length + 1).keys()];
  const put = (at: number, length: number, letters: string): string =>
    text.slice(0, at) + letters + text.slice(at + length);
  const byEar = (language === 'el' ? GREEK_SOUNDS : []).flatMap((ways) =>
    ways.flatMap((way) =>
      places
        .filter((at) => text.startsWith(way, at))
        .flatMap((at) => ways.map((other) => put(at, way.length, other))),
    ),
  );
  const withEach = (length: number): string[] =>
    places
      .slice(1)
      .flatMap((at) => Array.from(SMALL_LETTERS[language], (letter) => put(at, length, letter)));
  return [
    ...byEar,
    ...places.map((at) => put(at, 0, text.charAt(at))),
    ...places.filter((at) => text[at] === text[at + 1]).map((at) => put(at, 1, '')),
    ...places.map((at) => put(at, 2, text.charAt(at + 1) + text.charAt(at))),
    ...withEach(0),
    ...places.map((at) => put(at, 1, '')),
    ...withEach(1),
  ]
    .map((each) => each.normalize().replace(/σ$/, 'ς'))
    .filter((each) => /^\p{L}+$/u.test(each));
}

function nearestTo(
  word: string,
  language: 'el' | 'en',
  dictionary: Dictionary,
): string | undefined {
  const known = neighboursOf(word, language).filter((each) => dictionary.has(capitals(each)));
  return known.find((each) => soundOf(each, language) === soundOf(word, language)) ?? known[0];
}

export const hasDictionary = (language: ListLanguage): language is 'el' | 'en' =>
  language === 'el' || language === 'en';

/**
 * Finds the words that the dictionary lacks, and those that lack their accent. A name or a word in
 * capitals counts only if the dictionary has one near it.
 */
export function slipsIn({ packed, language }: PackedWords, dictionary: Dictionary): Slip[] {
  if (!hasDictionary(language)) return [];
  const spelt = packed
    .split('\n', MOST_CHECKED)
    .flatMap((line) => parseEntry(entryOfLine(line).spelling, language).forms)
    .flatMap(({ spellings }) => spellings[0].headword.match(WORD) ?? []);
  const words = [...new Set(spelt)].filter(
    (word) => word.length >= SHORTEST_CHECKED && /^\p{L}+$/u.test(word),
  );
  const lacking = words.filter((word) => !dictionary.has(capitals(word)));
  // Such a list is in another language, or in an older form of this one.
  if (lacking.length > Math.max(MOST_SLIPS / 4, words.length / 2)) return [];
  const misspelt = lacking.slice(0, MOST_SLIPS).flatMap((word) => {
    const small = word.toLowerCase();
    const nearest = nearestTo(small, language, dictionary);
    if (word === small) return { word, nearest };
    const cased =
      word === word.toUpperCase()
        ? capitals
        : (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
    return nearest ? { word, nearest: cased(nearest) } : [];
  });
  const bare = words.filter((word) => lacksAccent(word) && !lacking.includes(word));
  // Where most words have no accent, the author has chosen to write none.
  const unaccented = bare.length * 2 < words.length ? bare.slice(0, MOST_SLIPS) : [];
  return [
    ...misspelt,
    ...unaccented.map((word) => ({ word, nearest: undefined, lacksAccent: true })),
  ];
}

/** Puts right each misspelt word of a spelling. One with marked letters loses its brackets. */
export function respelt(entry: Entry, respellings: readonly (readonly [string, string])[]): Entry {
  const spelling = entry.spelling.replace(
    /[\p{L}[\]]+/gu,
    (word) => respellings.find(([wrong]) => wrong === word.replace(/[[\]]/g, ''))?.[1] ?? word,
  );
  return spelling === entry.spelling ? entry : { ...entry, spelling };
}
