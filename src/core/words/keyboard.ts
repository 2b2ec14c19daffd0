import type { ListLanguage } from './languages';

// An accent is a dead key, as on a real keyboard: it is pressed first, and lands on the next letter.
export const ACCENT_KEYS = new Map([
  ['´', '\u0301'],
  ['`', '\u0300'],
  ['^', '\u0302'],
  ['¨', '\u0308'],
  ['~', '\u0303'],
]);

/** Three rows of keys, and those that stand beside the space bar. */
export type KeyPage = readonly [string, string, string, string];

const LETTER_PAGES: Readonly<Record<ListLanguage, KeyPage>> = {
  el: ['ςερτυθιοπ', 'ασδφγηξκλ´', 'ζχψωβνμ', '¨,.'],
  en: ['qwertyuiop', "asdfghjkl'", 'zxcvbnm', '-,.'],
  fr: ['azertyuiop', 'qsdfghjklm', "wxcvbn'ç", '´`^'],
  de: ['qwertzuiopü', 'asdfghjklöä', 'yxcvbnmß', '-,.'],
  es: ['qwertyuiop', 'asdfghjklñ', 'zxcvbnm´', '¨,.'],
  it: ['qwertyuiop', "asdfghjkl'", 'zxcvbnm`', '´,.'],
  other: ['qwertyuiop', "asdfghjkl'", 'zxcvbnm', '-,.'],
};
const GREEK_SIGNS: KeyPage = ['1234567890', "-',.;!:·", '«»()…/', ''];
const LATIN_SIGNS: KeyPage = ['1234567890', '-\',.?!:;"()', '´`^¨~ßœç', '¿¡æ'];

/** The page of letters and the page of signs. */
export const keyPagesOf = (language: ListLanguage): readonly [KeyPage, KeyPage] => [
  LETTER_PAGES[language],
  language === 'el' ? GREEK_SIGNS : LATIN_SIGNS,
];

/** What a key writes with Shift and these accent keys down. An accent that it can't take is dropped. */
export function letterOf(key: string, accents: readonly string[], isShifted: boolean): string {
  const cased = isShifted && key !== 'ß' ? key.toUpperCase() : key;
  // The diaeresis comes first in ΐ.
  const marks = accents
    .map((accent) => ACCENT_KEYS.get(accent))
    .sort()
    .reverse();
  const composed = (cased + marks.join('')).normalize();
  const takesThem =
    composed.length === 1 &&
    /[aeiouyαεηιουω]/i.test(key) !== (key === 'n' && accents.includes('~'));
  return takesThem ? composed : cased;
}

/** Finds the letters of a list that its language's keys can't write. They get keys of their own. */
export function lettersBeyondKeys(letters: string, language: ListLanguage): string[] {
  const keys = Array.from(keyPagesOf(language).flat().join(''));
  const accents = [[], ...keys.filter((key) => ACCENT_KEYS.has(key)).map((key) => [key])];
  const written = new Set(keys.flatMap((key) => accents.map((each) => letterOf(key, each, false))));
  return [...new Set(letters.toLowerCase())].filter((letter) => !written.has(letter));
}
