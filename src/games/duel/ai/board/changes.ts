import type { MoveGenerator } from './generator';
import { NO_WORD, type LineBoard, type UndoLog } from './lineBoard';
import {
  crossLine,
  crossSpot,
  gapAfter,
  gapBefore,
  LINE_SLOTS,
  lineOf,
  lowestBit,
  spanOf,
  startOf,
  wordOf,
} from './lines';

// A word on the board is sealed if no longer word contains it. No move can then run along it, and
// no letter can ever stand at its ends, so there is nothing more to work out there.

const UNKNOWN = 0;
const SEALS = 1;
const GROWS = 2;

/** Says whether a longer word, used or not, contains the `length` letters of a line from `start` on. */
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
class Seals {
  private readonly byWord: Uint8Array;

  constructor(private readonly board: LineBoard) {
    this.byWord = new Uint8Array(board.lexicon.words.length);
  }

  /** Says whether the word of a move that has just been written on the board is sealed. */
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

/** For each word, finds the letters that could be the first (0) or last (1) of a two-letter word. */
function pairLetters({ lexicon }: LineBoard, pairIndex: number): Int32Array {
  return Int32Array.from(lexicon.lengths, (length, word) => {
    let indexes = 0;
    for (let index = 0; index < length; index++) {
      if (lexicon.hasAny(2, pairIndex, lexicon.letterOf(word, index))) indexes |= 1 << index;
    }
    return indexes;
  });
}

/** Works out which spots a move has affected, and brings the hooks and legal moves up to date. */
export class Changes {
  /** For each line, this holds the spots that the last move affected. */
  private readonly spots = new Int32Array(LINE_SLOTS);
  private readonly lines = new Int32Array(LINE_SLOTS);
  private lineCount = 0;
  private readonly seals: Seals;
  private readonly pairStarts: Int32Array;
  private readonly pairEnds: Int32Array;

  constructor(
    private readonly board: LineBoard,
    private readonly generator: MoveGenerator,
    private readonly undoLog: UndoLog,
  ) {
    this.seals = new Seals(board);
    this.pairStarts = pairLetters(board, 0);
    this.pairEnds = pairLetters(board, 1);
  }

  /** Notes a move just written: its new letters are on `added`, and form side words on `hooked`. */
  noteMove(move: number, span: number, added: number, hooked: number): void {
    const { filled } = this.board;
    const line = lineOf(move);
    const lone = added & ~hooked;
    if (this.seals.isSealed(move)) this.seal(line, span);
    else this.noteRun(line, startOf(move));
    if (lone !== 0) this.noteLoneLetters(move, lone);
    for (let rest = span & ~lone; rest !== 0; rest &= rest - 1) {
      this.noteRun(crossLine(line, lowestBit(rest)), crossSpot(line));
    }
    // A side word crosses the words that lie next to the new one.
    for (let rest = hooked; rest !== 0; rest &= rest - 1) {
      const spot = lowestBit(rest);
      if ((filled[line - 1]! >> spot) & 1) this.noteRun(line - 1, spot);
      if ((filled[line + 1]! >> spot) & 1) this.noteRun(line + 1, spot);
    }
  }

  /** Does the work of `noteRun` for a sealed word, along which nothing more can be played. */
  private seal(line: number, span: number): void {
    const spots = (span << 1) | (span >> 1);
    this.undoLog.seal(line, spots);
    this.note(line, spots);
    for (let rest = spots & ~span & this.board.allSpots; rest !== 0; rest &= rest - 1) {
      this.noteGaps(crossLine(line, lowestBit(rest)), 1 << crossSpot(line), 0);
    }
  }

  private note(line: number, spots: number): void {
    if (this.spots[line] === 0) this.lines[this.lineCount++] = line;
    this.spots[line]! |= spots;
  }

  /** Notes the empty spots whose side word has changed. Only `suspects` are tested for being hooks. */
  private noteGaps(line: number, gaps: number, suspects: number): void {
    let hooks = 0;
    for (let rest = suspects; rest !== 0; rest &= rest - 1) {
      if (this.board.isHook(line, lowestBit(rest))) hooks |= rest & -rest;
    }
    this.undoLog.setHooks(line, gaps, hooks);
    this.note(line, gaps);
  }

  /** Notes that the run of letters through a spot is new, longer or newly crossed. */
  private noteRun(line: number, spot: number): void {
    if ((this.board.sealed[line]! >> spot) & 1) return;
    const filled = this.board.filled[line]!;
    const before = gapBefore(filled, spot);
    const after = gapAfter(filled, spot);
    const gap = 1 << crossSpot(line);
    this.note(line, spanOf(before, after + 1 - before));
    if (before > 0) this.noteGaps(crossLine(line, before), gap, gap);
    if (after <= this.board.size) this.noteGaps(crossLine(line, after), gap, gap);
  }

  /**
   * Does the work of `noteRun` at once for all the new letters that have no neighbour at their
   * side.
   */
  private noteLoneLetters(move: number, lone: number): void {
    const { filled, size } = this.board;
    const line = lineOf(move);
    const spot = crossSpot(line);
    for (let rest = lone; rest !== 0; rest &= rest - 1) {
      this.note(crossLine(line, lowestBit(rest)), spanOf(spot - 1, 3));
    }
    // The gap next to such a letter is a hook only for a two-letter word, or with a letter beyond.
    const pairEnds = this.pairEnds[wordOf(move)]! << startOf(move);
    const pairStarts = this.pairStarts[wordOf(move)]! << startOf(move);
    if (spot > 1) this.noteGaps(line - 1, lone, lone & (pairEnds | filled[line - 2]!));
    if (spot < size) this.noteGaps(line + 1, lone, lone & (pairStarts | filled[line + 2]!));
  }

  /** Appends the unaffected moves from `first` on, then the new ones; gives where those begin. */
  updateMoves(first: number): number {
    const { generator, spots } = this;
    const { filled, hooks, sealed } = this.board;
    this.copySurvivors(first);
    const firstNew = generator.list.length;
    while (this.lineCount > 0) {
      const line = this.lines[--this.lineCount]!;
      const anchors = spots[line]! & (filled[line]! | hooks[line]!) & ~sealed[line]!;
      spots[line] = 0;
      if (anchors !== 0) generator.addThrough(line, anchors);
    }
    return firstNew;
  }

  private copySurvivors(first: number): void {
    const { spots } = this;
    const { unused, hooks } = this.board;
    const { list } = this.generator;
    const end = list.length;
    list.reserve(end - first);
    const { moves, spans, points } = list;
    let kept = end;
    for (let index = first; index < end; index++) {
      const move = moves[index]!;
      const span = spans[index]!;
      const line = lineOf(move);
      const word = wordOf(move);
      const spoilt = (span & spots[line]!) | ((~unused[word >> 5]! >> word) & 1);
      // Every move is copied and only the count depends on `spoilt`, which no branch could predict.
      moves[kept] = move;
      spans[kept] = span;
      points[kept] = points[index]!;
      if ((span & hooks[line]!) === 0 || (spoilt === 0 && this.hasSideWords(move, span))) {
        kept += Math.clz32(spoilt) >> 5;
      }
    }
    list.length = kept;
  }

  private hasSideWords(move: number, span: number): boolean {
    const { board } = this;
    const line = lineOf(move);
    for (let rest = span & board.hooks[line]!; rest !== 0; rest &= rest - 1) {
      const hook = lowestBit(rest);
      const letter = board.lexicon.letterOf(wordOf(move), hook - startOf(move));
      if (board.sideWord(line, hook, letter) === NO_WORD) return false;
    }
    return true;
  }
}
