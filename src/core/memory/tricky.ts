import { LIST_LANGUAGES, type ListLanguage } from '@/core/words/languages';
import { standingOf, type Memory, type WordMemory } from './standing';

/** A list has one language, so there is a list of tricky words for each. */
export const trickyListId = (language: ListLanguage): string => `tricky-${language}`;

export const trickyLanguageOf = (listId: string): ListLanguage | undefined =>
  LIST_LANGUAGES.find((language) => trickyListId(language) === listId);

/** The words that have been missed and are not yet known, the most missed first. */
export function trickyWords(
  memory: Memory,
  language: ListLanguage,
): NonNullable<WordMemory['origin']>[] {
  const prefix = `${language}/`;
  return [...memory]
    .filter(([subject, word]) => subject.startsWith(prefix) && word.misses > 0)
    .filter(([, word]) => standingOf(word) !== 'known')
    .sort(([, a], [, b]) => b.misses - a.misses || b.reviewed - a.reviewed)
    .map(
      ([subject, { origin }]) =>
        origin ?? { entry: subject.slice(prefix.length).split('\t')[0]!, list: '' },
    );
}
