/*
 * The board as the generator reads it: 15 rows and then 15 columns, so that every word runs along a
 * line. A square is `line * STRIDE + place`, and each line ends in a square that stays empty.
 */

import { cellAt, type Cell } from '@/core/lib/grid';
import { range } from '@/core/lib/numbers';
import { EMPTY, letterFactor, SIZE, wordFactor } from '../rules/board';
import type { TileSet } from '../rules/tileSet';
import { ANY_LETTER, firstOf, LETTER_KEYS, type Lexicon } from './lexicon';
import { tileValues } from './tiles';

export const STRIDE = 16;
export const LINES = 2 * SIZE;
export const NO_CROSS_WORD = -1;
const SQUARES = LINES * STRIDE;

/** The same square in the line that crosses it. */
function transposed(square: number): number {
  const line = square >> 4;
  const place = square & 15;
  return line < SIZE ? (SIZE + place) * STRIDE + line : place * STRIDE + line - SIZE;
}

export function cellOf(square: number): Cell {
  const inRow = square < SIZE * STRIDE ? square : transposed(square);
  return cellAt(SIZE, inRow >> 4, inRow & 15);
}

/** What stays the same through a game. */
export class Setting {
  readonly values: Int32Array;
  readonly letterFactors: Int32Array;
  readonly wordFactors: Int32Array;

  constructor(
    readonly set: TileSet,
    layout: string,
    readonly lexicon: Lexicon,
    /** The highest rank of word that may be formed. */
    readonly vocabulary: number,
  ) {
    const premiums = range(SQUARES).map((square) => layout.charAt(cellOf(square)));
    this.values = tileValues(set);
    this.letterFactors = Int32Array.from(premiums, letterFactor);
    this.wordFactors = Int32Array.from(premiums, wordFactor);
  }
}

/** The letters that a cross word must have, for `Lexicon.match`. */
const pattern = new Int32Array(STRIDE);

export class SearchBoard {
  /** One buffer holds the three arrays below, so that a board is copied in one step. */
  private readonly buffer = new Int32Array(2 * SQUARES + LINES);
  /** The letters that a word may have on each square: a tile's own, or those that make a cross word. */
  readonly allowed = this.buffer.subarray(0, SQUARES).fill(ANY_LETTER);
  /** A tile's value. On an empty square, that of the cross word's other tiles, or `NO_CROSS_WORD`. */
  readonly points = this.buffer.subarray(SQUARES, 2 * SQUARES).fill(NO_CROSS_WORD);
  /** Each line has a bit for each place that holds a tile. */
  readonly filled = this.buffer.subarray(2 * SQUARES);

  constructor(
    readonly setting: Setting,
    board = '',
  ) {
    const squares = range(SIZE * STRIDE).filter((square) => (square & 15) < SIZE);
    const taken = squares.filter((square) => (board[cellOf(square)] ?? EMPTY) !== EMPTY);
    const { letters, values } = setting.set;
    for (const square of taken) {
      const letter = board.charAt(cellOf(square));
      this.put(square, letters.indexOf(letter.toUpperCase()), values.get(letter) ?? 0);
    }
    for (const square of taken) {
      this.checkEnds(square);
      this.checkEnds(transposed(square));
    }
  }

  copy(other: SearchBoard): void {
    this.buffer.set(other.buffer);
  }

  isFilled(square: number): boolean {
    return (this.filled[square >> 4]! & (1 << (square & 15))) !== 0;
  }

  /** `blanks` has a bit for each place of the word that a blank takes. */
  lay(square: number, word: number, blanks: number): void {
    const { lexicon, values } = this.setting;
    const start = lexicon.starts[word]!;
    const length = lexicon.starts[word + 1]! - start;
    for (let place = 0; place < length; place++) {
      if (this.isFilled(square + place)) continue;
      const letter = lexicon.letters[start + place]!;
      this.put(square + place, letter, blanks & (1 << place) ? 0 : values[letter]!);
      this.checkEnds(transposed(square + place));
    }
    this.checkEnds(square);
  }

  private put(square: number, letter: number, value: number): void {
    const twin = transposed(square);
    this.allowed[square] = this.allowed[twin] = 1 << letter;
    this.points[square] = this.points[twin] = value;
    this.filled[square >> 4]! |= 1 << (square & 15);
    this.filled[twin >> 4]! |= 1 << (twin & 15);
  }

  /** The last square, in the direction of `step`, that tiles join to this one. */
  private reach(square: number, step: number): number {
    let end = square;
    while (end + step >= 0 && this.isFilled(end + step)) end += step;
    return end;
  }

  /** Renews the cross-checks at both ends of the run of tiles through a square. */
  private checkEnds(square: number): void {
    const first = this.reach(square, -1);
    const last = this.reach(square, 1);
    if ((first & 15) > 0) this.crossCheck(first - 1);
    if ((last & 15) < SIZE - 1) this.crossCheck(last + 1);
  }

  /** Finds the letters that make a word along this line, for moves along the line that crosses it. */
  private crossCheck(gap: number): void {
    const { lexicon, vocabulary } = this.setting;
    const first = this.reach(gap, -1);
    const length = this.reach(gap, 1) - first + 1;
    let others = 0;
    let points = 0;
    for (let square = first; square < first + length; square++) {
      if (square === gap) continue;
      pattern[square - first] = this.allowed[square]!;
      others = (others + LETTER_KEYS[firstOf(this.allowed[square]!)]!) | 0;
      points += this.points[square]!;
    }

    let allowed = 0;
    for (let left = lexicon.completions(others, length); left; left &= left - 1) {
      const key = (others + LETTER_KEYS[firstOf(left)]!) | 0;
      pattern[gap - first] = left & -left;
      if (lexicon.match(key, pattern, 0, length, vocabulary) > 0) allowed |= left & -left;
    }
    this.allowed[transposed(gap)] = allowed;
    this.points[transposed(gap)] = points;
  }
}
