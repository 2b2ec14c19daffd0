import { sum } from '@/core/lib/numbers';
import { fail, ok, type Result } from '@/core/lib/result';
import { cellsUnder, centreOf, stepFrom, turned, type Cell } from './grid';
import { isFilled, isOver, runThrough, type Position } from './position';
import type { Direction, Placement } from './record';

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

interface FormedWord {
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
function scoreWord(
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

type RefusalReason =
  | 'game-over'
  | 'not-available'
  | 'not-the-opening-word'
  | 'off-board'
  | 'clash'
  | 'runs-on'
  | 'misses-centre'
  | 'bad-side-word'
  | 'no-contact';

export interface Refusal {
  readonly reason: RefusalReason;
  /** The cells at fault. */
  readonly cells: readonly Cell[];
  /** With `bad-side-word`, this is the run of letters that is no available word. */
  readonly sideWord?: string;
}

export interface Scoring {
  /** The main word, then its side words. */
  readonly words: readonly ScoredWord[];
  readonly points: number;
  readonly newCells: readonly Cell[];
  /** The board's letters after the move. */
  readonly letters: readonly string[];
}

export type Verdict = Result<Scoring, Refusal>;

export type IsAvailable = (word: string) => boolean;

const refuse = (reason: RefusalReason, cells: readonly Cell[] = []): Result<never, Refusal> =>
  fail({ reason, cells });

/** Gives the cells that the word would lie on, if the line has room for it. */
function fitInLine(position: Position, placement: Placement): Result<Cell[], Refusal> {
  const { size, letters } = position;
  const { word, dir } = placement;
  const cells = cellsUnder(size, placement).filter((cell) => cell !== null);
  if (cells.length < word.length) return refuse('off-board', cells);

  const clashes = cells.filter((cell, index) => letters[cell] && letters[cell] !== word[index]);
  if (clashes.length > 0) return refuse('clash', clashes);

  const ends = [stepFrom(size, cells[0]!, dir, -1), stepFrom(size, cells.at(-1)!, dir, 1)];
  const filledEnds = ends.filter((cell) => isFilled(position, cell));
  if (filledEnds.length > 0) return refuse('runs-on', filledEnds);

  const centre = centreOf(size);
  if (position.isEmpty && !cells.includes(centre)) return refuse('misses-centre', [centre]);
  return ok(cells);
}

function sideWordsOf(after: Position, main: FormedWord, newCells: readonly Cell[]): FormedWord[] {
  const dir = turned(main.dir);
  return newCells
    .map((cell) => runThrough(after, cell, dir))
    .filter((cells) => cells.length > 1)
    .map((cells) => ({ word: cells.map((cell) => after.letters[cell]).join(''), cells, dir }));
}

/** Gives what a placement earns, or the first rule that it breaks. */
export function judge(
  position: Position,
  placement: Placement,
  isAvailable: IsAvailable = (word) => position.wordsLeft.has(word),
): Verdict {
  const { word, dir } = placement;
  if (isOver(position)) return refuse('game-over');
  if (!isAvailable(word)) return refuse('not-available');
  if (position.isEmpty && word !== (position.opening ?? word))
    return refuse('not-the-opening-word');

  const fit = fitInLine(position, placement);
  if (!fit.ok) return fit;

  const main = { word, cells: fit.value, dir };
  const newCells = main.cells.filter((cell) => position.letters[cell] === '');
  const letters = [...position.letters];
  main.cells.forEach((cell, index) => (letters[cell] = word.charAt(index)));
  const after = { ...position, letters };

  const words = [scoreWord(position, main, newCells)];
  for (const side of sideWordsOf(after, main, newCells)) {
    if (!isAvailable(side.word) || words.some((formed) => formed.word === side.word)) {
      return fail({ reason: 'bad-side-word', cells: side.cells, sideWord: side.word });
    }
    words.push(scoreWord(after, side, newCells));
  }

  const touches = newCells.length < word.length || words.length > 1;
  if (!position.isEmpty && !touches) return refuse('no-contact');
  return ok({ words, points: sum(words.map(({ points }) => points)), newCells, letters });
}
