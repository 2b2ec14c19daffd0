import * as v from 'valibot';
import { LIST_LANGUAGES, type ListLanguage } from '@/core/words/languages';
import { isSentence } from '@/core/words/sentences';
import { wordOf } from '@/core/words/word';
import { isInCapitals, withoutMarks } from './letters';

export const conventionsSchema = v.object({
  language: v.picklist(LIST_LANGUAGES),
  accents: v.boolean(),
  capitals: v.boolean(),
  /** A test asks for an article that shows the gender. Elsewhere one may be left out. */
  articles: v.optional(v.boolean()),
  /** The list's Latin letters that a Greek or an English keyboard lacks. */
  keys: v.string(),
});

/** Conventions say what counts in marking a list, which is only what its author took care over. */
export type Conventions = v.InferOutput<typeof conventionsSchema>;

const MOST_KEYS = 12;
const LONGEST_ACRONYM = 4;
const TWO_GREEK_SYLLABLES = /[αεηιουω][βγδζθκλμνξπρστφχψ]+[αεηιουω]/i;

const hasAccent = (text: string): boolean => /[\p{M}ß]/u.test(text.normalize('NFD'));

/** Every Greek word of two syllables or more has an accent, unless it is in capitals. */
export const lacksAccent = (word: string): boolean =>
  !isInCapitals(word) && !hasAccent(word) && TWO_GREEK_SYLLABLES.test(withoutMarks(word));

function keysOf(spellings: readonly string[]): string {
  const foreign = /[^\P{Script=Latin}a-zA-Z]/gu;
  const letters = spellings.flatMap(
    (spelling) => spelling.replace(/\/.+\/|\[.{3,}\]/g, '').match(foreign) ?? [],
  );
  return [...new Set(letters)].slice(0, MOST_KEYS).sort().join('');
}

export function conventionsOf(spellings: readonly string[], language: ListLanguage): Conventions {
  const someHeadword = (test: (headword: string) => boolean): boolean =>
    spellings.some((spelling) => test(wordOf(spelling, language).headword));
  if (!someHeadword((headword) => !isInCapitals(headword)))
    return { language, accents: false, capitals: false, keys: '' };
  // In "Der Hund" the second capital is meant, whatever the first is.
  const hasNouns = language === 'de' && spellings.some((each) => wordOf(each, language).article);
  return {
    language,
    accents: someHeadword(hasAccent),
    capitals:
      hasNouns ||
      spellings.some((spelling) => /^\P{L}*\p{Ll}/u.test(spelling) || isSentence(spelling)),
    keys: keysOf(spellings),
  };
}

/**
 * An entry in capitals or without its accent is marked without those, whatever its list's
 * conventions.
 */
export function conventionsFor(headword: string, list: Conventions): Conventions {
  if (isInCapitals(headword))
    return {
      ...list,
      accents: false,
      capitals: list.capitals && headword.length <= LONGEST_ACRONYM,
    };
  return lacksAccent(headword) ? { ...list, accents: false } : list;
}
