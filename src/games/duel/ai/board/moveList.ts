import type { Placement } from '../../rules/record';
import { NO_WORD, type LineBoard } from './lineBoard';
import {
  countBits,
  crossSpot,
  FIRST_COLUMN,
  gapAfter,
  highestBit,
  lineOf,
  lowestBit,
  packMove,
  spanOf,
  startOf,
  wordOf,
} from './lines';

export type ScoredMove = Placement & { readonly points: number };

const FIRST_CAPACITY = 128;

function doubled(values: Int32Array): Int32Array {
  const larger = new Int32Array(values.length * 2);
  larger.set(values);
  return larger;
}

/** The move generator: it finds a board's legal moves, line by line, and appends them to itself. */
export class MoveList {
  length = 0;
  /** Packed as `packMove` does. */
  moves: Int32Array = new Int32Array(FIRST_CAPACITY);
  points: Int32Array = new Int32Array(FIRST_CAPACITY);
  /** The words that the move being scored forms. */
  private readonly formed = new Int32Array(32);

  constructor(private readonly board: LineBoard) {}

  push(move: number, points: number): void {
    if (this.length === this.moves.length) {
      this.moves = doubled(this.moves);
      this.points = doubled(this.points);
    }
    this.moves[this.length] = move;
    this.points[this.length++] = points;
  }

  swap(one: number, other: number): void {
    const { moves, points } = this;
    const move = moves[one]!;
    const earned = points[one]!;
    moves[one] = moves[other]!;
    points[one] = points[other]!;
    moves[other] = move;
    points[other] = earned;
  }

  /** Adds every legal move. `opening` is the word that an empty board must take, if any. */
  addAll(opening: string | undefined): void {
    const { lines, filled, hooks } = this.board;
    if (lines.every((line) => filled[line] === 0)) this.addOpenings(opening);
    else for (const line of lines) this.addThrough(line, filled[line]! | hooks[line]!);
  }

  private addOpenings(opening: string | undefined): void {
    const { size, lexicon } = this.board;
    const centre = (size + 1) / 2;
    lexicon.words.forEach((text, word) => {
      if (text !== (opening ?? text)) return;
      const lastStart = Math.min(centre, size + 1 - text.length);
      for (let start = Math.max(1, centre + 1 - text.length); start <= lastStart; start++) {
        this.addScored(word, centre, start);
        this.addScored(word, FIRST_COLUMN - 1 + centre, start);
      }
    });
  }

  /** Adds the moves along a line that cover any of `anchors`, which are letters or hooks. */
  addThrough(line: number, anchors: number): void {
    const { board } = this;
    const filled = board.filled[line]!;
    const open = (board.allSpots & ~board.beside(line)) | filled | board.hooks[line]!;
    let tried = 0;
    for (let rest = anchors; rest !== 0; rest &= rest - 1) {
      const anchor = lowestBit(rest);
      const upToAnchor = (2 << anchor) - 1;
      const wall = highestBit(~open & upToAnchor);
      const end = gapAfter(open, anchor);
      let starts = upToAnchor & (-2 << wall) & ~tried & ~(filled << 1);
      tried = upToAnchor;
      for (; starts !== 0; starts &= starts - 1) {
        const start = lowestBit(starts);
        this.addFrom(line, start, anchor + 1 - start, end - start);
      }
    }
  }

  /** Adds the words of `shortest` to `longest` letters that can begin on `start`. */
  private addFrom(line: number, start: number, shortest: number, longest: number): void {
    const { board } = this;
    const { lexicon } = board;
    const room = spanOf(start, longest);
    const letters = board.filled[line]! & room;
    const hooks = board.hooks[line]! & room;
    const lastBlock = lexicon.lastBlock(longest);
    for (let block = lexicon.firstBlock(shortest); block <= lastBlock; block++) {
      let words = lexicon.shorterThan(block, longest + 1) & ~lexicon.shorterThan(block, shortest);
      words &= board.unused[block]!;
      for (let rest = letters; rest !== 0 && words !== 0; rest &= rest - 1) {
        const index = lowestBit(rest) - start;
        // A word either has the letter, or ends early enough to leave a gap before it.
        words &=
          lexicon.withLetter(block, index, board.letterAt(line, start + index)) |
          lexicon.shorterThan(block, index);
      }
      for (let rest = hooks; rest !== 0 && words !== 0; rest &= rest - 1) {
        words &= this.fittingHook(block, line, lowestBit(rest), start);
      }
      for (; words !== 0; words &= words - 1) {
        this.addScored((block << 5) | lowestBit(words), line, start);
      }
    }
  }

  /** The words that, begun on `start`, make a side word on the hook or stop short of it. */
  private fittingHook(block: number, line: number, hook: number, start: number): number {
    const { board } = this;
    const { lexicon } = board;
    const sideIndex = board.sideIndex(line, hook);
    let words = lexicon.shorterThan(block, hook - start + 1);
    let side = board.nextSideWord(line, hook, 0);
    for (; side !== NO_WORD; side = board.nextSideWord(line, hook, side + 1)) {
      words |= lexicon.withLetter(block, hook - start, lexicon.letterOf(side, sideIndex));
    }
    return words;
  }

  /** Adds a word whose letters fit, unless it would form some word twice. */
  private addScored(word: number, line: number, start: number): void {
    const { board, formed } = this;
    const length = board.lexicon.lengths[word]!;
    const span = spanOf(start, length);
    const covered = span & board.filled[line]!;
    const base = length + countBits(span & ~covered & board.doubles[line]!);
    let points = base * Math.max(1, countBits(covered & board.beside(line)));

    formed[0] = word;
    let count = 1;
    for (let rest = span & board.hooks[line]!; rest !== 0; rest &= rest - 1) {
      const hook = lowestBit(rest);
      const side = board.sideWord(line, hook, board.lexicon.letterOf(word, hook - start));
      for (let index = 0; index < count; index++) if (formed[index] === side) return;
      formed[count++] = side;
      points += board.sidePoints(line, hook);
    }
    this.push(packMove(word, line, start), points);
  }

  /** The move at `index`, as the rules write it. */
  spell(index: number): ScoredMove {
    const move = this.moves[index]!;
    const word = this.board.lexicon.words[wordOf(move)]!;
    const points = this.points[index]!;
    const along = startOf(move) - 1;
    const aside = crossSpot(lineOf(move)) - 1;
    return lineOf(move) < FIRST_COLUMN
      ? { word, row: aside, col: along, dir: 'across', points }
      : { word, row: along, col: aside, dir: 'down', points };
  }
}
