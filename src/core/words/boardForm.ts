import { alphabetOf, isPlainWord } from './alphabet';
import { capitals } from './capitals';
import type { ListLanguage } from './languages';
import { withoutLookAlikes } from './lookAlikes';
import { wordOf } from './word';

/** All of a text as a board would show it, with no article or note taken away. */
export function plainCapitals(text: string): string {
  const form = capitals(text);
  return (alphabetOf(form) ? form : capitals(withoutLookAlikes(text))).trim();
}

/**
 * The form in which games compare and place a word: its headword in plain capitals. Give the
 * language for a word of a list. Without it, articles are taken to be Greek or English.
 */
export function boardForm(spelling: string, language: ListLanguage = 'en'): string {
  const whole = capitals(spelling);
  if (isPlainWord(whole)) return whole;
  return plainCapitals(wordOf(spelling, language).headword);
}
