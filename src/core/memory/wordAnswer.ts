import type { Answer } from '../lib/answer';
import type { Entry } from '../words/entry';
import { LANGUAGE_FACTS, LIST_LANGUAGES, type ListLanguage } from '../words/languages';
import { entryLine } from '../words/packedEntries';
import { wordOf } from '../words/word';

/** A word's name in a player's log. It is the same in every list that has the word. */
export const subjectOf = (spelling: string, language: ListLanguage): string =>
  `${language}/${wordOf(spelling, language).headword.normalize().toLowerCase()}`;

/** A log also has puzzles in it, and those have no language. */
export const languageOfSubject = (subject: string): ListLanguage | undefined =>
  LIST_LANGUAGES.find((language) => subject.startsWith(`${language}/`));

/** The gender that a word's article shows, by which `der See` is another word than `die See`. */
export const genderOf = (spelling: string, language: ListLanguage): string | undefined =>
  Object.entries(LANGUAGE_FACTS[language].genders).find(([, articles]) =>
    articles.includes(wordOf(spelling, language).article.toLowerCase()),
  )?.[0];

type Given = Pick<Answer, 'step' | 'result' | 'part' | 'typed' | 'isSeen'> & {
  game: string;
  list: string;
};

/** What a game logs about an entry of a list. */
export function wordAnswer(entry: Entry, language: ListLanguage, given: Given): Answer {
  const { game, list, step, result, part, typed, isSeen } = given;
  const gender = genderOf(entry.spelling, language);
  return {
    source: `${game}/${list}`,
    subject: subjectOf(entry.spelling, language),
    step,
    result,
    list,
    ...(part && { part }),
    ...(gender && { gender }),
    ...(typed && { typed }),
    ...(isSeen && { isSeen }),
    ...(result === 'wrong' && { entry: entryLine(entry) }),
  };
}
