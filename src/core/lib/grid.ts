import { range } from './numbers';

/** A cell's index on a square board, counting along the rows from the top left. */
export type Cell = number;

export const DIRECTIONS = ['across', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const cellAt = (size: number, row: number, col: number): Cell => row * size + col;
export const rowOf = (size: number, cell: Cell): number => Math.floor(cell / size);
export const colOf = (size: number, cell: Cell): number => cell % size;

export const isOnBoard = (size: number, row: number, col: number): boolean =>
  row >= 0 && row < size && col >= 0 && col < size;

export const turned = (dir: Direction): Direction => (dir === 'across' ? 'down' : 'across');

/** The cell that lies `steps` further on, or null past the edge. */
export function stepFrom(size: number, cell: Cell, dir: Direction, steps: number): Cell | null {
  const row = rowOf(size, cell) + (dir === 'down' ? steps : 0);
  const col = colOf(size, cell) + (dir === 'across' ? steps : 0);
  return isOnBoard(size, row, col) ? cellAt(size, row, col) : null;
}

/** The cell under each letter of a placed word; null for a letter that is off the board. */
export function cellsUnder(
  size: number,
  { word, row, col, dir }: { word: string; row: number; col: number; dir: Direction },
): (Cell | null)[] {
  return range(word.length).map((index) => {
    const [atRow, atCol] = dir === 'across' ? [row, col + index] : [row + index, col];
    return isOnBoard(size, atRow, atCol) ? cellAt(size, atRow, atCol) : null;
  });
}
