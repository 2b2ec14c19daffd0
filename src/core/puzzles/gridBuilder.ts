import type { Random } from '@/core/lib/random';
import { ALL_LETTERS } from '@/core/words/alphabet';
import type { Extent, Placed } from './layout';

/** A word, with each letter as a number from 1. */
export interface CodedWord {
  readonly word: string;
  readonly codes: Uint8Array;
}

export interface Spot {
  readonly coded: CodedWord;
  readonly row: number;
  readonly col: number;
  readonly isDown: boolean;
}

export const codedWordOf = (word: string): CodedWord => ({
  word,
  codes: Uint8Array.from(word, (letter) => ALL_LETTERS.indexOf(letter) + 1),
});

const isSameSpot = (a: Spot, b: Spot): boolean =>
  a.coded === b.coded && a.row === b.row && a.col === b.col && a.isDown === b.isDown;

/** The area, plus half the square of the difference of the sides: least for small, square grids. */
const sizePenaltyOf = (rows: number, cols: number): number => (rows * rows + cols * cols) / 2;

/** How much size penalty the search gives for one more crossing. */
export const CROSSING_WORTH = 20;
/** A word may miss its best place by this much size penalty, so that the search varies. */
const SCORE_JITTER = 25;

const [ACROSS, DOWN] = [1, 2];

/** A crossword being drawn. It stays connected and keeps the rules after every word. */
export class GridBuilder {
  spots: Spot[] = [];
  crossings = 0;
  private top = 0;
  private left = 0;
  private bottom = 0;
  private right = 0;
  /** The first word begins in the middle, so there is room for the limit on every side. */
  private readonly width: number;
  private origin = 0;
  private readonly letters: Uint8Array;
  /** Each cell holds the directions of the words that run through it. */
  private readonly ways: Uint8Array;
  private readonly cellsWith = Array.from({ length: ALL_LETTERS.length + 1 }, (): number[] => []);
  private readonly counts = new Int32Array(ALL_LETTERS.length + 1);

  constructor(private readonly most: Extent) {
    this.width = 2 * Math.max(most.rows, most.cols) + 3;
    this.letters = new Uint8Array(this.width ** 2);
    this.ways = new Uint8Array(this.width ** 2);
  }

  get sizePenalty(): number {
    return sizePenaltyOf(this.bottom - this.top, this.right - this.left);
  }

  /** Rubs everything out, and writes a first word. */
  restart(first: Spot): void {
    const { letters, ways, counts, cellsWith } = this;
    for (let code = 1; code < counts.length; code++) {
      const cells = cellsWith[code]!;
      for (let at = 0; at < counts[code]!; at++) letters[cells[at]!] = ways[cells[at]!] = 0;
    }
    counts.fill(0);
    this.spots = [];
    this.crossings = 0;
    this.top = this.bottom = first.row;
    this.left = this.right = first.col;
    this.origin = (letters.length >> 1) - first.row * this.width - first.col;
    this.write(first);
  }

  write(spot: Spot): void {
    const { coded, row, col, isDown } = spot;
    const { codes } = coded;
    const step = isDown ? this.width : 1;
    let cell = this.cellAt(row, col);
    for (let index = 0; index < codes.length; index++, cell += step) {
      const code = codes[index]!;
      if (this.letters[cell]) this.crossings++;
      else this.cellsWith[code]![this.counts[code]!++] = cell;
      this.letters[cell] = code;
      this.ways[cell]! |= isDown ? DOWN : ACROSS;
    }
    this.top = Math.min(this.top, row);
    this.left = Math.min(this.left, col);
    this.bottom = Math.max(this.bottom, row + (isDown ? codes.length : 1));
    this.right = Math.max(this.right, col + (isDown ? 1 : codes.length));
    this.spots.push(spot);
  }

  /** The spot must come from an earlier grid, so that it is known to lie within the size limit. */
  stillJoins({ coded, row, col, isDown }: Spot): boolean {
    return this.crossingsOf(coded.codes, this.cellAt(row, col), isDown) > 0;
  }

  /** Finds where a word crosses most and enlarges the grid least, with a little randomness. */
  findSpot(coded: CodedWord, random: Random, barred: readonly Spot[]): Spot | undefined {
    const { codes } = coded;
    const { width, most, ways, top, left, bottom, right } = this;
    const corner = this.cellAt(top, left);
    let best: Spot | undefined;
    let leastCost = Infinity;
    for (let index = 0; index < codes.length; index++) {
      const cells = this.cellsWith[codes[index]!]!;
      for (let at = this.counts[codes[index]!]! - 1; at >= 0; at--) {
        const cell = cells[at]!;
        if (ways[cell] === ACROSS + DOWN) continue;
        const isDown = ways[cell] === ACROSS;
        const row = top + (((cell - corner) / width) | 0) - (isDown ? index : 0);
        const col = left + ((cell - corner) % width) - (isDown ? 0 : index);
        const rows = Math.max(bottom, isDown ? row + codes.length : row) - Math.min(top, row);
        const cols = Math.max(right, isDown ? col : col + codes.length) - Math.min(left, col);
        if (rows > most.rows || cols > most.cols) continue;
        const crossings = this.crossingsOf(codes, this.cellAt(row, col), isDown);
        if (crossings === 0) continue;
        const cost =
          sizePenaltyOf(rows, cols) - CROSSING_WORTH * crossings + SCORE_JITTER * random();
        if (cost >= leastCost) continue;
        const spot = { coded, row, col, isDown };
        if (barred.some((other) => isSameSpot(spot, other))) continue;
        leastCost = cost;
        best = spot;
      }
    }
    return best;
  }

  private cellAt(row: number, col: number): number {
    return this.origin + row * this.width + col;
  }

  /** Gives 0 if the word would clash with another, run on into one, or lie beside one. */
  private crossingsOf(codes: Uint8Array, start: number, isDown: boolean): number {
    const { letters, ways } = this;
    const step = isDown ? this.width : 1;
    const aside = isDown ? 1 : this.width;
    if (letters[start - step] || letters[start + step * codes.length]) return 0;
    let crossings = 0;
    for (let index = 0, cell = start; index < codes.length; index++, cell += step) {
      if (letters[cell] === 0) {
        if (letters[cell - aside] || letters[cell + aside]) return 0;
      } else if (letters[cell] === codes[index] && ways[cell] === (isDown ? ACROSS : DOWN)) {
        crossings++;
      } else return 0;
    }
    return crossings;
  }
}

/** Gives the words' places, counted from the grid's top left corner. */
export function placedOf(spots: readonly Spot[]): Placed[] {
  const top = Math.min(...spots.map(({ row }) => row));
  const left = Math.min(...spots.map(({ col }) => col));
  return spots.map(({ coded, row, col, isDown }) => ({
    word: coded.word,
    row: row - top,
    col: col - left,
    dir: isDown ? 'down' : 'across',
  }));
}
