import { ANY_LETTER } from './lexicon';
import { NO_WORD, type LineBoard } from './lineBoard';
import {
  countBits,
  FIRST_COLUMN,
  gapAfter,
  highestBit,
  lowestBit,
  packMove,
  spanOf,
} from './lines';
import { MoveList } from './moveList';

/** Finds a board's legal moves, line by line, and appends them to its list. */
export class MoveGenerator {
  readonly list: MoveList;
  /** The words that the move being scored forms. */
  private readonly formed = new Int32Array(32);

  constructor(private readonly board: LineBoard) {
    this.list = new MoveList(board.lexicon.words);
  }

  /** Adds every legal move. `opening` is the word that an empty board must take, if any. */
  addAll(opening: string | undefined): void {
    const { lines, filled, hooks, sealed } = this.board;
    if (lines.every((line) => filled[line] === 0)) this.addOpenings(opening);
    else
      for (const line of lines)
        this.addThrough(line, (filled[line]! | hooks[line]!) & ~sealed[line]!);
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

  /** Adds the moves along a line that cover any of `anchors`, which are unsealed letters or hooks. */
  addThrough(line: number, anchors: number): void {
    const { board } = this;
    const filled = board.filled[line]!;
    const free = (board.allSpots & ~board.beside(line)) | filled | board.hooks[line]!;
    const open = free & ~board.sealed[line]!;
    let tried = 0;
    // A move that covers a letter covers its whole run, so the first of a run stands for all.
    for (let rest = anchors & ~(filled & ((anchors & filled) << 1)); rest !== 0; rest &= rest - 1) {
      const anchor = lowestBit(rest);
      const upToAnchor = (2 << anchor) - 1;
      const wall = highestBit(~open & upToAnchor);
      const starts = upToAnchor & (-2 << wall) & ~tried & ~(filled << 1);
      tried = upToAnchor;
      if (starts !== 0) this.addAround(line, anchor, starts, gapAfter(open, anchor));
    }
  }

  /** Adds the moves that begin on one of `starts`, cover `anchor` and stop before `end`. */
  private addAround(line: number, anchor: number, starts: number, end: number): void {
    const { board } = this;
    const { lexicon } = board;
    const letter = (board.filled[line]! >> anchor) & 1 ? board.letterAt(line, anchor) : ANY_LETTER;
    const before = anchor - lowestBit(starts);
    const after = end - 1 - anchor;
    const lastBlock = lexicon.lastBlock(before + 1 + after);
    for (let block = 0; block <= lastBlock; block++) {
      const unused = board.unused[block]! & lexicon.within(block, letter, before, after);
      if (unused === 0) continue;
      for (let rest = starts; rest !== 0; rest &= rest - 1) {
        const start = lowestBit(rest);
        const words =
          unused &
          lexicon.withLetter(block, anchor - start, letter) &
          lexicon.shorterThan(block, end - start + 1);
        if (words !== 0) this.addFitting(block, words, line, start, end);
      }
    }
  }

  /** Adds those of a block's `candidates` that agree with the line when begun on `start`. */
  private addFitting(
    block: number,
    candidates: number,
    line: number,
    start: number,
    end: number,
  ): void {
    const { board } = this;
    const { lexicon } = board;
    const room = spanOf(start, end - start);
    let words = candidates;
    for (let rest = board.filled[line]! & room; rest !== 0; rest &= rest - 1) {
      const index = lowestBit(rest) - start;
      // A word either has the letter, or ends early enough to leave a gap before it.
      words &=
        lexicon.withLetter(block, index, board.letterAt(line, start + index)) |
        lexicon.shorterThan(block, index);
    }
    for (let rest = board.hooks[line]! & room; rest !== 0 && words !== 0; rest &= rest - 1) {
      words &= this.fittingHook(block, line, lowestBit(rest), start);
    }
    for (; words !== 0; words &= words - 1) {
      this.addScored((block << 5) | lowestBit(words), line, start);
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
    this.list.push(packMove(word, line, start), span, points);
  }
}
