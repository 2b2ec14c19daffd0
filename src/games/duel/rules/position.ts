import { cellAt, stepFrom, type Cell } from './grid';
import type { Direction, DuelRecord } from './record';

/** A position holds all that decides which moves are legal and what they earn. */
export interface Position {
  readonly size: number;
  readonly doubles: ReadonlySet<Cell>;
  /** This holds each cell's letter, or `''` where it is empty. */
  readonly letters: readonly string[];
  /** The unused words of the deal, in the order they were dealt. */
  readonly wordsLeft: ReadonlySet<string>;
  /** The word that must be played first, if one was drawn. */
  readonly opening: string | undefined;
  readonly isEmpty: boolean;
  readonly passesInARow: number;
  readonly isOpenPlay: boolean;
  /** This counts both players' turns, passes included. Only open play has a limit. */
  readonly turnsLeft: number;
}

export const OPEN_PLAY_ROUNDS = 10;

export function startingPosition(record: DuelRecord): Position {
  const { size, doubles, words, opening } = record;
  const isOpenPlay = record.dictionary !== undefined;
  return {
    size,
    doubles: new Set(doubles.map(([row, col]) => cellAt(size, row, col))),
    letters: Array<string>(size * size).fill(''),
    wordsLeft: new Set(words),
    opening,
    isEmpty: true,
    passesInARow: 0,
    isOpenPlay,
    turnsLeft: isOpenPlay ? 2 * OPEN_PLAY_ROUNDS : Infinity,
  };
}

export const bothPassed = (position: Position): boolean => position.passesInARow >= 2;

export const isOver = (position: Position): boolean =>
  bothPassed(position) || position.turnsLeft === 0;

export const isFilled = (board: Position, cell: Cell | null): cell is Cell =>
  cell !== null && board.letters[cell] !== '';

/** `cell` with the unbroken letters on either side of it, in reading order. */
export function runThrough(board: Position, cell: Cell, dir: Direction): Cell[] {
  const outward = (from: Cell, step: number): Cell[] => {
    const next = stepFrom(board.size, from, dir, step);
    return isFilled(board, next) ? [next, ...outward(next, step)] : [];
  };
  return [...outward(cell, -1).reverse(), cell, ...outward(cell, 1)];
}
