import type { Direction } from '@/core/lib/grid';

/** A word in plain capitals, and where it begins. */
export interface Placed {
  readonly word: string;
  readonly row: number;
  readonly col: number;
  readonly dir: Direction;
}

export interface Extent {
  readonly rows: number;
  readonly cols: number;
}

export interface Letter {
  readonly letter: string;
  readonly row: number;
  readonly col: number;
}

export const lettersOf = ({ word, row, col, dir }: Placed): Letter[] =>
  Array.from(word, (letter, index) =>
    dir === 'across' ? { letter, row, col: col + index } : { letter, row: row + index, col },
  );

export const extentOf = (placed: readonly Placed[]): Extent =>
  placed.flatMap(lettersOf).reduce(
    ({ rows, cols }, { row, col }) => ({
      rows: Math.max(rows, row + 1),
      cols: Math.max(cols, col + 1),
    }),
    { rows: 0, cols: 0 },
  );

/** A text a row, with `.` for an empty cell. */
export function rowsOf(placed: readonly Placed[]): string[] {
  const { rows, cols } = extentOf(placed);
  const grid = Array.from({ length: rows }, () => new Array<string>(cols).fill('.'));
  for (const { letter, row, col } of placed.flatMap(lettersOf)) grid[row]![col] = letter;
  return grid.map((letters) => letters.join(''));
}

/** Numbers the clues, across and then down. Words that begin in one cell share a number. */
export function numbered<Word extends Placed>(
  placed: readonly Word[],
): (Word & { number: number })[] {
  const byStart = placed.toSorted((a, b) => a.row - b.row || a.col - b.col);
  const starts = [...new Set(byStart.map(({ row, col }) => `${row} ${col}`))];
  return byStart
    .map((each) => ({ ...each, number: starts.indexOf(`${each.row} ${each.col}`) + 1 }))
    .sort((a, b) => a.dir.localeCompare(b.dir));
}
