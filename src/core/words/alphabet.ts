export type Alphabet = 'greek' | 'latin';

export const LETTERS: Readonly<Record<Alphabet, string>> = {
  greek: 'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ',
  latin: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
};

export const ALL_LETTERS = LETTERS.greek + LETTERS.latin;

const GREEK_CAPITAL = new RegExp(`[${LETTERS.greek}]`);
const LATIN_CAPITAL = new RegExp(`[${LETTERS.latin}]`);
const PLAIN_WORD = new RegExp(`^(?:[${LETTERS.greek}]+|[${LETTERS.latin}]+)$`);

/** The alphabet of a text in board form; null if it has letters of both, or of neither. */
export function alphabetOf(form: string): Alphabet | null {
  const isGreek = GREEK_CAPITAL.test(form);
  if (isGreek === LATIN_CAPITAL.test(form)) return null;
  return isGreek ? 'greek' : 'latin';
}

/** Whether a board form is letters of one alphabet and nothing else: no space, hyphen or digit. */
export const isPlainWord = (form: string, alphabet?: Alphabet): boolean =>
  PLAIN_WORD.test(form) && (!alphabet || LETTERS[alphabet].includes(form.charAt(0)));

/** Takes text as people write it, in either case and with any accents. */
export const hasGreek = (text: string): boolean => /\p{Script=Greek}/u.test(text);
