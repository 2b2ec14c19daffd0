import { ALL_LETTERS, alphabetOf, type Alphabet } from '@/core/words/alphabet';
import { boardForm } from '@/core/words/boardForm';
import type { ListLanguage } from '@/core/words/languages';
import { sum } from '@/core/lib/numbers';
import { randomInteger, type Random } from '@/core/lib/random';

/** How many of a list's different words stay out of a game, by cause. */
export interface LeftOut {
  readonly tooShort: number;
  readonly tooLong: number;
  readonly phrases: number;
  readonly otherAlphabet: number;
}

export interface WordPool {
  readonly alphabet: Alphabet;
  /** The words are in plain capitals, each once, in the list's order. */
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

/** How often a deal asks for each length. Long words clog the board, so most have 3 to 5 letters. */
const SHARE_BY_LENGTH = [0, 0, 2, 24, 28, 20, 9, 6, 4, 3, 2];
const SHARE_OF_LONGER = 1;

/** Draws `count` different words, or all if there are fewer, in random order. */
type DrawWords = (random: Random, count: number) => string[];

interface Pile {
  readonly words: string[];
  readonly share: number;
  /** The words before this index have been drawn. */
  drawn: number;
}

function pickPile(random: Random, piles: readonly Pile[]): Pile {
  const open = piles.filter(({ words, drawn }) => drawn < words.length);
  let ticket = randomInteger(random, 1, sum(open.map(({ share }) => share)));
  return open.find(({ share }) => (ticket -= share) <= 0)!;
}

function drawFrom(random: Random, pile: Pile): string {
  const { words } = pile;
  const index = randomInteger(random, pile.drawn, words.length - 1);
  const word = words[index]!;
  words[index] = words[pile.drawn]!;
  words[pile.drawn++] = word;
  return word;
}

/** Sorts the words by length once, so that a draw costs no more than the words that it gives. */
export function mixOf(words: readonly string[]): DrawWords {
  const byLength: string[][] = [];
  for (const word of words) (byLength[word.length] ??= []).push(word);
  return (random, count) => {
    const piles = byLength.flatMap((pile, length) => ({
      words: pile,
      share: SHARE_BY_LENGTH[length] ?? SHARE_OF_LONGER,
      drawn: 0,
    }));
    return Array.from({ length: Math.min(count, words.length) }, () =>
      drawFrom(random, pickPile(random, piles)),
    );
  };
}
