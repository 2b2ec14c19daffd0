import { LIST_LANGUAGES, type ListLanguage } from './languages';
import { wordOf } from './word';

/** A word's name in a player's log. It is the same in every list that has the word. */
export const subjectOf = (spelling: string, language: ListLanguage): string =>
  `${language}/${wordOf(spelling, language).headword.normalize().toLowerCase()}`;

/** A log also has puzzles in it. */
export const isOfAWord = (subject: string): boolean =>
  LIST_LANGUAGES.some((language) => subject.startsWith(`${language}/`));
