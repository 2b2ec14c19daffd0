import { sum } from '@/core/lib/numbers';
import { LETTERS } from '@/core/words/alphabet';

export const TILE_LANGUAGES = ['el', 'en'] as const;
export type TileLanguage = (typeof TILE_LANGUAGES)[number];

export const RACK_SIZE = 7;
/** The bonus for laying a whole rack, which players call a bingo. */
export const BINGO_POINTS = 50;
/** A blank on a rack. On the board it is the letter that it stands for, in lower case. */
export const BLANK = '?';

export interface TileSet {
  readonly letters: string;
  readonly vowels: string;
  /** Every tile, a character each, in the alphabet's order. */
  readonly tiles: string;
  readonly values: ReadonlyMap<string, number>;
}

type Kinds = Record<string, readonly [count: number, value: number]>;

function tileSet(letters: string, vowels: string, kinds: Kinds): TileSet {
  const kindOf = (letter: string): Kinds[string] =>
    Object.entries(kinds).find(([group]) => group.includes(letter))![1];
  return {
    letters,
    vowels,
    tiles:
      Array.from(letters, (letter) => letter.repeat(kindOf(letter)[0])).join('') + BLANK + BLANK,
    values: new Map(Array.from(letters, (letter) => [letter, kindOf(letter)[1]])),
  };
}

// prettier-ignore
export const TILE_SETS: Readonly<Record<TileLanguage, TileSet>> = {
  el: tileSet(LETTERS.greek, 'ΑΕΗΙΟΥΩ', {
    Α: [12, 1], Ο: [9, 1], ΕΙΤ: [8, 1], ΗΣ: [7, 1], Ν: [6, 1], Ρ: [5, 2], ΚΠΥ: [4, 2],
    ΛΜΩ: [3, 3], ΓΔ: [2, 4], ΒΦΧ: [1, 8], ΖΘΞΨ: [1, 10],
  }),
  en: tileSet(LETTERS.latin, 'AEIOU', {
    E: [12, 1], AI: [9, 1], O: [8, 1], NRT: [6, 1], LSU: [4, 1], D: [4, 2], G: [3, 2],
    BCMP: [2, 3], FHVWY: [2, 4], K: [1, 5], JX: [1, 8], QZ: [1, 10],
  }),
};

/** A blank is worth nothing, on a rack or on the board. */
export const valueOf = ({ values }: TileSet, tiles: string): number =>
  sum(Array.from(tiles, (tile) => values.get(tile) ?? 0));

/** The tile of a rack that a letter on the board came from. */
export const tileOf = (letter: string): string =>
  letter === letter.toUpperCase() ? letter : BLANK;

/** What is left of `tiles` once `taken` is taken out, or null if any of it is missing. */
export function without(tiles: string, taken: Iterable<string>): string | null {
  let left = tiles;
  for (const tile of taken) {
    if (!left.includes(tile)) return null;
    left = left.replace(tile, '');
  }
  return left;
}
