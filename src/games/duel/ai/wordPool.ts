import { ALL_LETTERS, alphabetOf, type Alphabet } from '@/core/words/alphabet';
import { boardForm } from '@/core/words/boardForm';
import type { ListLanguage } from '@/core/words/languages';

/** How many of a list's different words stay out of a game, by cause. */
export interface LeftOut {
  readonly tooShort: number;
  readonly tooLong: number;
  readonly phrases: number;
  readonly otherAlphabet: number;
}

export interface WordPool {
  readonly alphabet: Alphabet;
  /** In board form, each once, in the list's order. */
  readonly words: readonly string[];
  readonly leftOut: LeftOut;
}

const NOT_A_LETTER = new RegExp(`[^${ALL_LETTERS}]`);

/**
 * The words of a list that a board of `size` can take. They are of one alphabet, by default the
 * list's commoner one, because Latin A and Greek Α look alike and yet would clash.
 */
export function poolOf(
  spellings: readonly string[],
  size: number,
  { language, only }: { language?: ListLanguage; only?: Alphabet } = {},
): WordPool {
  const byAlphabet = { greek: [] as string[], latin: [] as string[] };
  const leftOut = { tooShort: 0, tooLong: 0, phrases: 0, otherAlphabet: 0 };
  for (const form of new Set(spellings.map((spelling) => boardForm(spelling, language)))) {
    const alphabet = alphabetOf(form);
    if (form.length < 2) leftOut.tooShort++;
    else if (NOT_A_LETTER.test(form)) leftOut.phrases++;
    else if (alphabet) byAlphabet[alphabet].push(form);
    else leftOut.otherAlphabet++;
  }

  const { greek, latin } = byAlphabet;
  const alphabet = only ?? (greek.length >= latin.length ? 'greek' : 'latin');
  const words = byAlphabet[alphabet].filter((word) => word.length <= size);
  leftOut.tooLong = byAlphabet[alphabet].length - words.length;
  leftOut.otherAlphabet += greek.length + latin.length - byAlphabet[alphabet].length;
  return { alphabet, words, leftOut };
}
