import {
  colOf,
  DIRECTIONS,
  rowOf,
  stepFrom,
  turned,
  type Cell,
  type Direction,
} from '@/core/lib/grid';
import { sum } from '@/core/lib/numbers';
import { fail, ok, type Result } from '@/core/lib/result';
import {
  boardWith,
  CENTRE,
  EMPTY,
  EMPTY_BOARD,
  LAYOUT,
  letterFactor,
  SIZE,
  wordFactor,
  type Laid,
  type Placement,
} from './board';
import { BINGO_POINTS, BLANK, RACK_SIZE, valueOf, type TileSet } from './tileSet';

export type Refusal = 'noTiles' | 'blank' | 'line' | 'gap' | 'centre' | 'apart' | 'short';

interface ScoredWord {
  /** The word is in capitals, as the dictionary has it. */
  readonly word: string;
  readonly cells: readonly Cell[];
  /** Each letter's value, with its premium. */
  readonly letterPoints: readonly number[];
  readonly factor: number;
  readonly points: number;
}

export interface Score {
  readonly placement: Placement;
  /** The word along the line comes first. */
  readonly words: readonly ScoredWord[];
  readonly bonus: number;
  readonly points: number;
}

/** The unbroken run of tiles through a square. */
function runThrough(board: string, cell: Cell, dir: Direction): Cell[] {
  function beyond(from: Cell, step: number): Cell[] {
    const next = stepFrom(SIZE, from, dir, step);
    return next === null || board[next] === EMPTY ? [] : [next, ...beyond(next, step)];
  }
  return [...beyond(cell, -1).reverse(), cell, ...beyond(cell, 1)];
}

/** What the tiles score, or why they may not lie so. Whether their words exist is for the dictionary to say. */
export function judge(
  set: TileSet,
  before: string,
  laid: Laid,
  layout = LAYOUT,
): Result<Score, Refusal> {
  const cells = [...laid.keys()];
  const [first] = cells;
  if (first === undefined) return fail('noTiles');
  if ([...laid.values()].includes(BLANK)) return fail('blank');

  const board = boardWith(before, laid);
  const dirs = DIRECTIONS.filter((dir) => {
    const lineOf = dir === 'across' ? rowOf : colOf;
    return cells.every((cell) => lineOf(SIZE, cell) === lineOf(SIZE, first));
  });
  const dir = dirs.find((each) => runThrough(board, first, each).length > 1) ?? dirs[0];
  if (!dir) return fail('line');
  const main = runThrough(board, first, dir);
  if (!cells.every((cell) => main.includes(cell))) return fail('gap');

  const runs = [main, ...cells.map((cell) => runThrough(board, cell, turned(dir)))];
  if (before === EMPTY_BOARD) {
    if (!laid.has(CENTRE)) return fail('centre');
  } else if (runs.flat().every((cell) => laid.has(cell))) return fail('apart');
  if (main.length < 2) return fail('short');

  const spell = (run: Cell[]): string => run.map((cell) => board[cell]).join('');
  const premiumAt = (cell: Cell): string => (laid.has(cell) ? layout.charAt(cell) : EMPTY);
  const words = runs
    .filter((run) => run.length > 1)
    .map((run): ScoredWord => {
      const letterPoints = run.map(
        (cell) => valueOf(set, board.charAt(cell)) * letterFactor(premiumAt(cell)),
      );
      const factor = run.reduce((product, cell) => product * wordFactor(premiumAt(cell)), 1);
      const points = sum(letterPoints) * factor;
      return { word: spell(run).toUpperCase(), cells: run, letterPoints, factor, points };
    });
  const bonus = laid.size === RACK_SIZE ? BINGO_POINTS : 0;
  return ok({
    placement: { row: rowOf(SIZE, main[0]!), col: colOf(SIZE, main[0]!), dir, word: spell(main) },
    words,
    bonus,
    points: sum(words.map(({ points }) => points)) + bonus,
  });
}
