import { hasGreek } from './alphabet';
import { capitals } from './capitals';
import { LANGUAGE_FACTS, LIST_LANGUAGES, USUAL_LANGUAGE, type ListLanguage } from './languages';
import { asGreek } from './lookAlikes';

/** A Greek article is the same under any accent, but `là` is not `la`. */
const keyOf = (text: string, language: ListLanguage): string =>
  language === 'el' ? capitals(asGreek(text)) : text.toLowerCase().replace('’', "'");

const KEYS = new Map(
  LIST_LANGUAGES.map((language) => [
    language,
    new Set(LANGUAGE_FACTS[language].articles.map((article) => keyOf(article, language))),
  ]),
);

const LONGEST_ARTICLES = 16;

/** One article or a choice of them, perhaps in brackets: `der`, `ο/η`, `(le, la)`. */
export function isArticle(text: string, language: ListLanguage): boolean {
  if (text.length > LONGEST_ARTICLES) return false;
  if (LANGUAGE_FACTS[language].articles.includes(text)) return true;
  const keys = KEYS.get(language)!;
  return text
    .replace(/^\((.+)\)$/, '$1')
    .split(/[/,]/)
    .every((part) => keys.has(keyOf(part.trim(), language)));
}

/** Whose articles a word takes: a Greek word's are Greek in any list, and a stray Latin one's English. */
export function languageOfWord(word: string, listLanguage: ListLanguage): ListLanguage {
  const alphabet = hasGreek(word) ? 'greek' : 'latin';
  return LANGUAGE_FACTS[listLanguage].alphabet === alphabet
    ? listLanguage
    : USUAL_LANGUAGE[alphabet];
}

export const isAnyArticle = (text: string): boolean =>
  LIST_LANGUAGES.some((language) => isArticle(text, language));
