import { sum } from '@/core/lib/numbers';
import { hasGreek } from './alphabet';
import { LANGUAGE_FACTS, LIST_LANGUAGES, type ListLanguage } from './languages';
import { SAMPLE_ROWS } from './sampling';
import { wordOf } from './word';

/** Runs of letters that are common in one language and rare in the others. */
const TRAITS: Readonly<Partial<Record<ListLanguage, RegExp>>> = {
  en: /th|sh|wh|gh|oo|ee|ea(?!u)|ow|aw|^kn|^wr|(?:y|ing|ed|ness|ful|ous|ck|ture|tion)$/,
  fr: /eau|oi[rstxen]|ill[eo]|ou[ijpvz]|^[cdjs]'|(?:eu[rx]?|ier|ette|ois|ais|que|age|tion|ez)$/,
  de: /sch|tz|pf|^zw|[aeou]h[lmnr]|ei[nlcßtsb]|(?:ung|heit|keit|[^e]en|ich|cht|ig)$/,
  es: /^[¿¡]|^ll|j[aou]|ue[rnvl]|(?:ci[oó]n|dad|[^e]ar|[aiu]d[oa]|[^o]os|ces|ill[oa]|[ae]z|[^o]o)$/,
  it: /zz|cch|gli|cci|ggi|(?:zione|[aei]re|(?:tt|ll|ss|nn)[oai]|[^o]o|[^aeiou]i)$/,
};
const FOREIGN_LETTER = /[^\P{Script=Latin}a-z]/gu;
const KNOWN_LETTERS = Object.values(LANGUAGE_FACTS)
  .map(({ accentedLetters }) => accentedLetters)
  .join('');

function evidenceFor(language: ListLanguage, spelling: string): number {
  const { headword, article } = wordOf(spelling, language);
  const word = headword.toLowerCase().normalize();
  const hasOwnLetter = word
    .match(FOREIGN_LETTER)
    ?.some((letter) =>
      language === 'other'
        ? !KNOWN_LETTERS.includes(letter)
        : LANGUAGE_FACTS[language].accentedLetters.includes(letter),
    );
  // "a" and "i" begin phrases in several languages, and so prove nothing.
  const articleWeight = article.length > 1 ? 4 : 0;
  const letterWeight = language === 'other' ? 6 : 2;
  return (
    articleWeight + (hasOwnLetter ? letterWeight : 0) + (TRAITS[language]?.test(word) ? 1.5 : 0)
  );
}

/** The likeliest language of a list's spellings. Latin letters are English unless shown otherwise. */
export function guessLanguage(spellings: readonly string[]): ListLanguage {
  const stride = Math.ceil(spellings.length / SAMPLE_ROWS);
  const sample = spellings.filter((_, index) => index % stride === 0);
  const latin = sample.filter((spelling) => !hasGreek(wordOf(spelling, 'other').headword));
  if (latin.length * 2 <= sample.length) return 'el';
  const candidates = LIST_LANGUAGES.filter((language) => language !== 'el');
  const headStart = 1.5 + latin.length / 10;
  const scores = candidates.map(
    (language) =>
      sum(latin.map((spelling) => evidenceFor(language, spelling))) +
      (language === 'en' ? headStart : 0),
  );
  return candidates[scores.indexOf(Math.max(...scores))]!;
}
