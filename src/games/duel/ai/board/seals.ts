import type { LineBoard } from './lineBoard';
import { gapAfter, lineOf, lowestBit, spanOf, startOf, wordOf } from './lines';

// A word on the board is sealed if no longer word contains it. No move can then run along it, and
// no letter can ever stand at its ends, so there is nothing more to work out there.

const UNKNOWN = 0;
const SEALS = 1;
const GROWS = 2;

/** Whether a longer word, used or not, contains the `length` letters of a line from `start` on. */
function canGrow(board: LineBoard, line: number, start: number, length: number): boolean {
  const { lexicon } = board;
  for (let block = lexicon.firstBlock(length + 1); block < lexicon.blocks; block++) {
    for (let lead = 0; lead + length <= board.size; lead++) {
      let words = ~lexicon.shorterThan(block, length + 1);
      for (let index = 0; index < length && words !== 0; index++) {
        words &= lexicon.withLetter(block, lead + index, board.letterAt(line, start + index));
      }
      if (words !== 0) return true;
    }
  }
  return false;
}

/** Seals the words that are on the board before any move of a tree. */
export function sealWords(board: LineBoard): void {
  for (const line of board.lines) {
    for (let rest = board.wordStarts(line); rest !== 0; rest &= rest - 1) {
      const start = lowestBit(rest);
      const length = gapAfter(board.filled[line]!, start) - start;
      if (!canGrow(board, line, start, length))
        board.sealed[line]! |= spanOf(start - 1, length + 2);
    }
  }
}

/** Finds out which words are sealed when played, each when it is first played. */
export class Seals {
  private readonly byWord: Uint8Array;

  constructor(private readonly board: LineBoard) {
    this.byWord = new Uint8Array(board.lexicon.words.length);
  }

  /** For a move just written. */
  isSealed(move: number): boolean {
    const { board, byWord } = this;
    const word = wordOf(move);
    if (byWord[word] === UNKNOWN) {
      const length = board.lexicon.lengths[word]!;
      byWord[word] = canGrow(board, lineOf(move), startOf(move), length) ? GROWS : SEALS;
    }
    return byWord[word] === SEALS;
  }
}
