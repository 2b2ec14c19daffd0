import { turned, type Cell } from './grid';
import { isFilled, runThrough, type Position } from './position';
import type { Direction } from './record';

/** A word that a move forms, with the arithmetic of its points. */
export interface ScoredWord {
  readonly word: string;
  readonly cells: readonly Cell[];
  /** The letters that count. */
  readonly length: number;
  /** How many of its letters this move put on a double cell. */
  readonly doubles: number;
  readonly multiplier: number;
  readonly points: number;
}

export interface FormedWord {
  readonly word: string;
  readonly cells: readonly Cell[];
  readonly dir: Direction;
}

/** A word that extends another counts only its new letters, or adding one would be the whole game. */
function lettersInOpenPlay(cells: readonly Cell[], newCells: readonly Cell[]): number {
  const isOld = cells.map((cell) => !newCells.includes(cell));
  const extendsAnother = isOld.some((old, index) => old && isOld[index + 1]);
  return extendsAnother ? isOld.filter((old) => !old).length : cells.length;
}

/** `board` is the one whose words count as crossings; `newCells` are those that the move fills. */
export function scoreWord(
  board: Position,
  { word, cells, dir }: FormedWord,
  newCells: readonly Cell[],
): ScoredWord {
  const doubles = cells.filter((cell) => newCells.includes(cell) && board.doubles.has(cell)).length;
  const crossings = cells.filter(
    (cell) => isFilled(board, cell) && runThrough(board, cell, turned(dir)).length > 1,
  ).length;
  const multiplier = Math.max(1, crossings);
  const length = board.isOpenPlay ? lettersInOpenPlay(cells, newCells) : word.length;
  return { word, cells, length, doubles, multiplier, points: (length + doubles) * multiplier };
}
