import { range } from '@/core/lib/numbers';
import type { Position } from '../../rules/position';
import { Changes, sealWords } from './changes';
import { MoveGenerator } from './generator';
import { LineBoard, UndoLog } from './lineBoard';
import { crossLine, crossSpot, lineOf, lowestBit, startOf, wordOf } from './lines';
import type { MoveList, ScoredMove } from './moveList';

// A position's key is 64 bits in two halves: the XOR of the keys of the moves that led to it and of
// the side words that they used up. The order of the moves does not matter.

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return bits ^ (bits >>> 16);
}

export const lowKey = (item: number): number => scramble(item ^ 0x2545f491);
export const highKey = (item: number): number => scramble(Math.imul(item, 0x9e3779b1) ^ 0x68e31da4);

/** Each move played saves a frame of numbers for `undo`. These are the offsets within it. */
const FIRST = 0;
const LINE = 1;
const ADDED = 2;
const UNDO_LOG = 3;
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
  /** After a move is played, the legal moves that it created or changed begin at this index. */
  firstNew = 0;
  ply = 0;
  lowKey = 0;
  highKey = 0;
  private readonly frames: Int32Array;
  private readonly undoLog: UndoLog;
  private readonly changes: Changes;

  constructor(position: Position) {
    this.board = new LineBoard(position);
    sealWords(this.board);
    const generator = new MoveGenerator(this.board);
    generator.addAll(position.opening);
    this.list = generator.list;
    this.frames = new Int32Array(position.size ** 2 * FRAME);
    this.undoLog = new UndoLog(this.board);
    this.changes = new Changes(this.board, generator, this.undoLog);
  }

  get moveCount(): number {
    return this.list.length - this.first;
  }

  legalIndexes(): number[] {
    return range(this.moveCount).map((offset) => this.first + offset);
  }

  /** Finds a legal move in the list. Its index may change, because a search reorders the list. */
  indexOf(move: number): number {
    return this.list.moves.indexOf(move, this.first);
  }

  pointsOf(move: number): number {
    return this.list.points[this.indexOf(move)]!;
  }

  spell(move: number): ScoredMove {
    return this.list.spell(this.indexOf(move));
  }

  /** Plays a packed move, calls `look`, and takes the move back. */
  after<Value>(move: number, look: () => Value): Value {
    this.play(this.indexOf(move));
    const seen = look();
    this.undo();
    return seen;
  }

  /** Plays the move at `index` of the list. */
  play(index: number): void {
    const { board, list, frames, undoLog, first } = this;
    const move = list.moves[index]!;
    const span = list.spans[index]!;
    const line = lineOf(move);
    const added = span & ~board.filled[line]!;
    const hooked = added & board.hooks[line]!;

    const frame = this.ply++ * FRAME;
    frames[frame + FIRST] = first;
    frames[frame + LINE] = line;
    frames[frame + ADDED] = added;
    frames[frame + UNDO_LOG] = undoLog.length;
    frames[frame + LOW_KEY] = this.lowKey;
    frames[frame + HIGH_KEY] = this.highKey;

    this.use(wordOf(move), move);
    for (let rest = added; rest !== 0; rest &= rest - 1) {
      const spot = lowestBit(rest);
      const letter = board.lexicon.letterOf(wordOf(move), spot - startOf(move));
      if ((hooked >> spot) & 1) {
        const side = board.sideWord(line, spot, letter);
        this.use(side, ~side);
      }
      undoLog.setHooks(crossLine(line, spot), 1 << crossSpot(line), 0);
      board.write(line, spot, letter);
    }
    undoLog.setHooks(line, hooked, 0);

    this.changes.noteMove(move, span, added, hooked);
    this.first = list.length;
    this.firstNew = this.changes.updateMoves(first);
  }

  undo(): void {
    const { frames } = this;
    const { filled } = this.board;
    const frame = --this.ply * FRAME;
    this.list.length = this.first;
    this.first = frames[frame + FIRST]!;
    this.lowKey = frames[frame + LOW_KEY]!;
    this.highKey = frames[frame + HIGH_KEY]!;
    this.undoLog.rewindTo(frames[frame + UNDO_LOG]!);

    const line = frames[frame + LINE]!;
    const added = frames[frame + ADDED]!;
    filled[line]! ^= added;
    for (let rest = added; rest !== 0; rest &= rest - 1) {
      filled[crossLine(line, lowestBit(rest))]! ^= 1 << crossSpot(line);
    }
  }

  private use(word: number, keyedAs: number): void {
    this.undoLog.use(word);
    this.lowKey ^= lowKey(keyedAs);
    this.highKey ^= highKey(keyedAs);
  }
}
