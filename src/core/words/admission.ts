import { alphabetOf, isPlainWord } from './alphabet';
import { boardForm, plainCapitals } from './boardForm';
import type { Entry } from './entry';
import { LIST_LANGUAGES, type ListLanguage } from './languages';
import { LONGEST_CLUE, LONGEST_HEADWORD, LONGEST_SPELLING } from './limits';
import { isSameWord } from './sameWord';
import { isSentence } from './sentences';
import { wordOf } from './word';

export type Flaw = 'digits' | 'script' | 'start' | 'short' | 'long';

const NUMBER_IN_PHRASE = /^\p{L}[^\d]* \d{1,4}\p{L}{0,3} \p{L}[^\d]*$/u;

function flawOfForm(form: string, spelling = ''): Flaw | undefined {
  if (form.length > LONGEST_HEADWORD && !isSentence(spelling)) return 'long';
  if (form.length > 1 && isPlainWord(form)) return undefined;
  // A phrase may hold a number, but one at either end of a word is a count or a label.
  if (/\p{N}/u.test(form) && !isSentence(spelling) && !NUMBER_IN_PHRASE.test(form)) return 'digits';
  const letters = form.replace(/[^\p{L}\ufffd]/gu, '');
  if (isSentence(spelling)) return /^[Α-ΩA-Z]+$/.test(letters) ? undefined : 'script';
  if (letters && !isPlainWord(letters)) return 'script';
  if (!alphabetOf(form.charAt(0))) return 'start';
  return letters.length < 2 ? 'short' : undefined;
}

/** Why no game could play a spelling, if none could. */
export const flawOf = (spelling: string, language: ListLanguage): Flaw | undefined =>
  spelling.length > LONGEST_SPELLING ? 'long' : flawOfForm(boardForm(spelling, language), spelling);

/**
 * Whether a list may hold a spelling. Its language may have been changed since the spelling was
 * let in, and the first release judged a spelling whole.
 */
export const isStorable = (spelling: string): boolean =>
  LIST_LANGUAGES.some((language) => !flawOf(spelling, language)) ||
  (spelling.length <= LONGEST_HEADWORD &&
    (flawOfForm(plainCapitals(spelling)) ?? 'long') === 'long');

/** No language accents one word in more ways. The bound keeps a contrived file from taking hours. */
const MOST_RIVALS = 8;

function withMeaning(entry: Entry, meaning: string | undefined): Entry {
  if (!meaning || `, ${entry.clue ?? ''}, `.includes(`, ${meaning}, `)) return entry;
  const clue = entry.clue ? `${entry.clue}, ${meaning}` : meaning;
  return clue.length > LONGEST_CLUE ? entry : { ...entry, clue };
}

/** `Νίκη` the name and `νίκη` the victory: a capital that comes with another meaning. */
function isNamesake(one: Entry, other: Entry, language: ListLanguage): boolean {
  const isName = ({ spelling }: Entry): boolean =>
    /^\p{Lu}\p{Ll}/u.test(wordOf(spelling, language).headword);
  return !!one.clue && !!other.clue && one.clue !== other.clue && isName(one) !== isName(other);
}

/** The entries of a list in the making, each word once. */
export class Admission {
  readonly entries: Entry[] = [];
  /** The key is a board form. Nearly all have one place, which then costs no array. */
  private readonly places = new Map<string, number | number[]>();

  constructor(private readonly language: ListLanguage) {}

  /** Lets an entry in, or says why not. A repeat with another meaning is `merged` into the first. */
  admit(entry: Entry): Flaw | 'repeat' | 'merged' | undefined {
    const { entries, language } = this;
    if (entry.spelling.length > LONGEST_SPELLING) return 'long';
    const form = boardForm(entry.spelling, language);
    const flaw = flawOfForm(form, entry.spelling);
    if (flaw) return flaw;

    const known = this.places.get(form);
    if (known === undefined) {
      this.places.set(form, entries.push(entry) - 1);
      return undefined;
    }
    const rivals = typeof known === 'number' ? [known] : known;
    const place = rivals.find(
      (at) =>
        isSameWord(entries[at]!.spelling, entry.spelling, language) &&
        !isNamesake(entries[at]!, entry, language),
    );
    if (place === undefined) {
      if (rivals.length === MOST_RIVALS) return 'repeat';
      this.places.set(form, [...rivals, entries.push(entry) - 1]);
      return undefined;
    }
    const first = entries[place]!;
    entries[place] = withMeaning(first, entry.clue);
    return entries[place] === first ? 'repeat' : 'merged';
  }
}
