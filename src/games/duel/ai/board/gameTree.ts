import type { Position } from '../../rules/position';
import { highKey, lowKey } from './keys';
import { LineBoard, NO_WORD } from './lineBoard';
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
import { MoveList } from './moveList';

/** What `undo` needs of each move, as offsets into its frame. */
const FIRST = 0;
const LINE = 1;
const ADDED = 2;
const TRAIL = 3;
const LOW_KEY = 4;
const HIGH_KEY = 5;
const FRAME = 6;

/**
 * Plays and takes back moves, and keeps the legal moves up to date. They are `list`'s entries from
 * `first` to its end; those of the earlier positions lie below them.
 */
export class GameTree {
  readonly board: LineBoard;
  readonly list: MoveList;
  first = 0;
  ply = 0;
  lowKey = 0;
  highKey = 0;
  private readonly frames: Int32Array;
  /** What to flip back: a used word as its complement, a hook as its line and spot. */
  private readonly trail: number[] = [];
  private trailLength = 0;
  /** By line, the spots that the move being played has changed. */
  private readonly changed = new Int32Array(LINE_SLOTS);
  private readonly changedLines = new Int32Array(LINE_SLOTS);
  private changedCount = 0;

  constructor(position: Position) {
    this.board = new LineBoard(position);
    this.list = new MoveList(this.board);
    this.list.addAll(position.opening);
    this.frames = new Int32Array(position.size ** 2 * FRAME);
  }

  get moveCount(): number {
    return this.list.length - this.first;
  }

  /** Where a packed move, which must be legal now, is in the list. */
  indexOf(move: number): number {
    return this.list.moves.indexOf(move, this.first);
  }

  /** Plays the move at `index` of the list. */
  play(index: number): void {
    const { board, frames } = this;
    const move = this.list.moves[index]!;
    const word = wordOf(move);
    const line = lineOf(move);
    const start = startOf(move);
    const span = spanOf(start, board.lexicon.lengths[word]!);
    const added = span & ~board.filled[line]!;
    const hooked = added & board.hooks[line]!;

    const frame = this.ply++ * FRAME;
    frames[frame + FIRST] = this.first;
    frames[frame + LINE] = line;
    frames[frame + ADDED] = added;
    frames[frame + TRAIL] = this.trailLength;
    frames[frame + LOW_KEY] = this.lowKey;
    frames[frame + HIGH_KEY] = this.highKey;

    this.use(word, move);
    for (let rest = added; rest !== 0; rest &= rest - 1) {
      const spot = lowestBit(rest);
      const letter = board.lexicon.letterOf(word, spot - start);
      if ((hooked >> spot) & 1) {
        const side = board.sideWord(line, spot, letter);
        this.use(side, ~side);
      }
      this.setHook(line, spot, false);
      this.setHook(crossLine(line, spot), crossSpot(line), false);
      board.write(line, spot, letter);
    }

    this.noteRun(line, start);
    for (let rest = span; rest !== 0; rest &= rest - 1) {
      this.noteRun(crossLine(line, lowestBit(rest)), crossSpot(line));
    }
    // A side word crosses the words that lie next to the new one.
    for (let rest = hooked; rest !== 0; rest &= rest - 1) {
      const spot = lowestBit(rest);
      if ((board.filled[line - 1]! >> spot) & 1) this.noteRun(line - 1, spot);
      if ((board.filled[line + 1]! >> spot) & 1) this.noteRun(line + 1, spot);
    }
    this.updateMoves();
  }

  undo(): void {
    const { frames, trail } = this;
    const { filled, hooks, unused } = this.board;
    const frame = --this.ply * FRAME;
    this.list.length = this.first;
    this.first = frames[frame + FIRST]!;
    this.lowKey = frames[frame + LOW_KEY]!;
    this.highKey = frames[frame + HIGH_KEY]!;

    const line = frames[frame + LINE]!;
    const added = frames[frame + ADDED]!;
    filled[line]! ^= added;
    for (let rest = added; rest !== 0; rest &= rest - 1) {
      filled[crossLine(line, lowestBit(rest))]! ^= 1 << crossSpot(line);
    }
    while (this.trailLength > frames[frame + TRAIL]!) {
      const entry = trail[--this.trailLength]!;
      if (entry < 0) unused[~entry >> 5]! ^= 1 << ~entry;
      else hooks[entry >> 5]! ^= 1 << entry;
    }
  }

  private use(word: number, keyedAs: number): void {
    this.lowKey ^= lowKey(keyedAs);
    this.highKey ^= highKey(keyedAs);
    this.board.unused[word >> 5]! ^= 1 << word;
    this.trail[this.trailLength++] = ~word;
  }

  private setHook(line: number, spot: number, isHook: boolean): void {
    const { hooks } = this.board;
    if ((((hooks[line]! >> spot) & 1) === 1) === isHook) return;
    hooks[line]! ^= 1 << spot;
    this.trail[this.trailLength++] = (line << 5) | spot;
  }

  private noteChange(line: number, spots: number): void {
    if (this.changed[line] === 0) this.changedLines[this.changedCount++] = line;
    this.changed[line]! |= spots;
  }

  /** Notes that the run of letters through a spot is new, longer or newly crossed. */
  private noteRun(line: number, spot: number): void {
    const filled = this.board.filled[line]!;
    const before = gapBefore(filled, spot);
    const after = gapAfter(filled, spot);
    this.noteChange(line, spanOf(before, after + 1 - before));
    if (before > 0) this.noteRunEnd(crossLine(line, before), crossSpot(line));
    if (after <= this.board.size) this.noteRunEnd(crossLine(line, after), crossSpot(line));
  }

  private noteRunEnd(line: number, spot: number): void {
    this.noteChange(line, 1 << spot);
    this.setHook(line, spot, this.board.nextSideWord(line, spot, 0) !== NO_WORD);
  }

  /** Keeps the moves that touch nothing changed, and generates anew through the changes. */
  private updateMoves(): void {
    const { board, list, changed } = this;
    const end = list.length;
    for (let index = this.first; index < end; index++) {
      const move = list.moves[index]!;
      if (this.survives(move)) list.push(move, list.points[index]!);
    }
    this.first = end;
    while (this.changedCount > 0) {
      const line = this.changedLines[--this.changedCount]!;
      const anchors = changed[line]! & (board.filled[line]! | board.hooks[line]!);
      changed[line] = 0;
      if (anchors !== 0) list.addThrough(line, anchors);
    }
  }

  private survives(move: number): boolean {
    const { board } = this;
    const word = wordOf(move);
    const line = lineOf(move);
    const start = startOf(move);
    const span = spanOf(start, board.lexicon.lengths[word]!);
    if ((span & this.changed[line]!) !== 0 || !board.isUnused(word)) return false;
    for (let rest = span & board.hooks[line]!; rest !== 0; rest &= rest - 1) {
      const hook = lowestBit(rest);
      const letter = board.lexicon.letterOf(word, hook - start);
      if (board.sideWord(line, hook, letter) === NO_WORD) return false;
    }
    return true;
  }
}
