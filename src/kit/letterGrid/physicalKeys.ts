import type { Direction } from '@/core/lib/grid';
import { LETTERS, type Alphabet } from '@/core/words/alphabet';
import { boardForm } from '@/core/words/boardForm';

/** The way that each arrow key leads, and its step along it. */
export const ARROWS: Partial<Record<string, [Direction, number]>> = {
  ArrowLeft: ['across', -1],
  ArrowRight: ['across', 1],
  ArrowUp: ['down', -1],
  ArrowDown: ['down', 1],
};

/** What the keys A to Z give in the Greek layout, where Q is a question mark. */
const GREEK_LAYOUT = 'ΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠ;ΡΣΤΘΩΣΧΥΖ';

/** The letter typed or, if the keyboard is set to the other alphabet, the one on the same key. */
export function letterOfKey(
  { key, code }: Pick<KeyboardEvent, 'key' | 'code'>,
  alphabet: Alphabet,
): string | undefined {
  const letters = LETTERS[alphabet].split('');
  const place = LETTERS.latin.split('').findIndex((letter) => code === `Key${letter}`);
  const onSameKey = (alphabet === 'greek' ? GREEK_LAYOUT : LETTERS.latin).charAt(place);
  return [boardForm(key), onSameKey].find((letter) => letters.includes(letter));
}
