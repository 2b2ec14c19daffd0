import { sum } from '@/core/lib/numbers';
import { randomInteger, type Random } from '@/core/lib/random';

/** How often a deal asks for each length. Long words clog the board, so most have 3 to 5 letters. */
const SHARE_BY_LENGTH = [0, 0, 2, 24, 28, 20, 9, 6, 4, 3, 2];
const SHARE_OF_LONGER = 1;

/** Draws `count` different words, or all if there are fewer, in random order. */
export type DrawWords = (random: Random, count: number) => string[];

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
