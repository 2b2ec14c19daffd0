import { cellAt, cellsUnder, type Cell, type Direction } from '@/core/lib/grid';
import { tileOf, without, type TileSet } from './tileSet';

export const SIZE = 15;
export const CENTRE = cellAt(SIZE, 7, 7);
export const EMPTY = '.';
/** A board is a character a square, row after row. */
export const EMPTY_BOARD = EMPTY.repeat(SIZE * SIZE);

const UPPER_HALF = [
  '..T..d...d..T..',
  '...D...D...D...',
  'T....d...d....T',
  '.D....t.t....D.',
  '....D..d..D....',
  'd.d..t...t..d.d',
  '...t..d.d..t...',
];

/** `d` and `t` double and treble a letter, and `D` and `T` a word. */
export const LAYOUT = [...UPPER_HALF, '.D..d..D..d..D.', ...UPPER_HALF.toReversed()].join('');

export const letterFactor = (premium: string): number => ({ d: 2, t: 3 })[premium] ?? 1;
export const wordFactor = (premium: string): number => ({ D: 2, T: 3 })[premium] ?? 1;

/** `word` is the whole word along the line, with blanks in lower case. */
export interface Placement {
  readonly row: number;
  readonly col: number;
  readonly dir: Direction;
  readonly word: string;
}

/** The letters that a move adds, by their squares. */
export type Laid = ReadonlyMap<Cell, string>;

/** Gives null if the word runs off the board, or over other letters than its own. */
export function laidBy(board: string, placement: Placement): Laid | null {
  const laid = new Map<Cell, string>();
  for (const [index, cell] of cellsUnder(SIZE, placement).entries()) {
    const letter = placement.word.charAt(index);
    if (cell === null) return null;
    if (board[cell] === EMPTY) laid.set(cell, letter);
    else if (board[cell] !== letter) return null;
  }
  return laid;
}

export const boardWith = (board: string, laid: Laid): string =>
  Array.from(board, (letter, cell) => laid.get(cell) ?? letter).join('');

/** The bag and the other rack together. Null if the set has too few of some tile for this position. */
export const unseenTiles = (set: TileSet, board: string, rack: string): string | null =>
  without(set.tiles, Array.from(board.replaceAll(EMPTY, '') + rack, tileOf));
