import { sum } from '@/core/lib/numbers';
import { colOf, rowOf } from '../../rules/grid';
import type { Position } from '../../rules/position';
import { letterCode, Lexicon } from './lexicon';
import {
  countBits,
  crossLine,
  crossSpot,
  FIRST_COLUMN,
  gapAfter,
  gapBefore,
  LINE_SLOTS,
  lowestBit,
  spanOf,
} from './lines';
import { doubled } from './moveList';

export const NO_WORD = -1;

/** Where each part of a board's `sets` begins. */
const HOOKS_AT = 0;
const SEALED_AT = LINE_SLOTS;
const UNUSED_AT = 2 * LINE_SLOTS;

/** A position in bits and integers. Every cell is held twice: in its row and in its column. */
export class LineBoard {
  readonly size: number;
  readonly lexicon: Lexicon;
  readonly lines: number[] = [];
  /** This has a bit set for every spot of a line. */
  readonly allSpots: number;
  /** This has a bit set for every unused word, in blocks of 32. */
  readonly unused: Int32Array;
  readonly doubles = new Int32Array(LINE_SLOTS);
  readonly filled = new Int32Array(LINE_SLOTS);
  /**
   * A hook is an empty spot where a letter would complete a side word, though that word may have
   * been used since. This holds each line's hooks.
   */
  readonly hooks: Int32Array;
  /** For each line, this holds the spots of the sealed words and the gaps at their ends. */
  readonly sealed: Int32Array;
  /** `hooks`, `sealed` and `unused` are views of this array, so one undo log restores them all. */
  readonly sets: Int32Array;
  /** A letter here is valid only where `filled` has its bit set, since undo does not erase it. */
  private readonly letters = new Uint8Array(LINE_SLOTS * 32);

  constructor({ size, doubles, letters, wordsLeft }: Position) {
    this.size = size;
    this.allSpots = spanOf(1, size);
    this.lexicon = new Lexicon(wordsLeft, size);
    this.sets = new Int32Array(UNUSED_AT + this.lexicon.blocks);
    this.hooks = this.sets.subarray(HOOKS_AT, SEALED_AT);
    this.sealed = this.sets.subarray(SEALED_AT, UNUSED_AT);
    this.unused = this.sets.subarray(UNUSED_AT).fill(-1);
    for (let index = 0; index < size; index++) this.lines.push(1 + index, FIRST_COLUMN + index);

    for (const cell of doubles) {
      const [line, spot] = [rowOf(size, cell) + 1, colOf(size, cell) + 1];
      this.doubles[line]! |= 1 << spot;
      this.doubles[crossLine(line, spot)]! |= 1 << line;
    }
    letters.forEach((letter, cell) => {
      if (letter) this.write(rowOf(size, cell) + 1, colOf(size, cell) + 1, letterCode(letter, 0));
    });
    for (const line of this.lines) {
      for (let rest = this.beside(line) & ~this.filled[line]!; rest !== 0; rest &= rest - 1) {
        if (this.isHook(line, lowestBit(rest))) this.hooks[line]! |= rest & -rest;
      }
    }
  }

  letterAt(line: number, spot: number): number {
    return this.letters[(line << 5) | spot]!;
  }

  write(line: number, spot: number, letter: number): void {
    const cross = crossLine(line, spot);
    this.letters[(line << 5) | spot] = letter;
    this.letters[(cross << 5) | crossSpot(line)] = letter;
    this.filled[line]! |= 1 << spot;
    this.filled[cross]! |= 1 << crossSpot(line);
  }

  /** Gives the first spots of a line's runs of two letters or more. */
  wordStarts(line: number): number {
    const filled = this.filled[line]!;
    return filled & ~(filled << 1) & (filled >> 1);
  }

  countWords(): number {
    return sum(this.lines.map((line) => countBits(this.wordStarts(line))));
  }

  /** Gives the spots of a line that have a letter next to them at right angles. */
  beside(line: number): number {
    return this.filled[line - 1]! | this.filled[line + 1]!;
  }

  /** Says whether a letter on an empty spot, which has one beside it, can complete an unused word. */
  isHook(line: number, spot: number): boolean {
    const cross = crossLine(line, spot);
    const gap = crossSpot(line);
    if ((this.sealed[cross]! >> gap) & 1) return false;
    const start = gapBefore(this.filled[cross]!, gap) + 1;
    const length = gapAfter(this.filled[cross]!, gap) - start;
    // One letter rules out nearly every spot.
    const index = start === gap ? 1 : 0;
    return (
      this.lexicon.hasAny(length, index, this.letterAt(cross, start + index)) &&
      this.nextSideWord(line, spot, 0) !== NO_WORD
    );
  }

  /**
   * Gives the first unused word, from number `from` on, that a letter on an empty spot can
   * complete.
   */
  nextSideWord(line: number, spot: number, from: number): number {
    const { lexicon } = this;
    const cross = crossLine(line, spot);
    const gap = crossSpot(line);
    const start = gapBefore(this.filled[cross]!, gap) + 1;
    const length = gapAfter(this.filled[cross]!, gap) - start;
    const lastBlock = lexicon.lastBlock(length);
    for (let block = Math.max(from >> 5, lexicon.firstBlock(length)); block <= lastBlock; block++) {
      let words = lexicon.shorterThan(block, length + 1) & ~lexicon.shorterThan(block, length);
      words &= this.unused[block]! & (block === from >> 5 ? -1 << from : -1);
      for (let index = 0; index < length && words !== 0; index++) {
        if (start + index === gap) continue;
        words &= lexicon.withLetter(block, index, this.letterAt(cross, start + index));
      }
      if (words !== 0) return (block << 5) | lowestBit(words);
    }
    return NO_WORD;
  }

  /** Gives the index, within its side word, of the letter that an empty spot would hold. */
  sideIndex(line: number, spot: number): number {
    const gap = crossSpot(line);
    return gap - gapBefore(this.filled[crossLine(line, spot)]!, gap) - 1;
  }

  /** Gives the unused side word that `letter` would form on an empty spot. */
  sideWord(line: number, spot: number, letter: number): number {
    const index = this.sideIndex(line, spot);
    let word = this.nextSideWord(line, spot, 0);
    while (word !== NO_WORD && this.lexicon.letterOf(word, index) !== letter) {
      word = this.nextSideWord(line, spot, word + 1);
    }
    return word;
  }

  /** Gives the points that a side word through an empty spot would earn. */
  sidePoints(line: number, spot: number): number {
    const cross = crossLine(line, spot);
    const gap = crossSpot(line);
    const start = gapBefore(this.filled[cross]!, gap) + 1;
    const length = gapAfter(this.filled[cross]!, gap) - start;
    const crossed = (spanOf(start, length) & this.beside(cross)) | (1 << gap);
    return (length + ((this.doubles[line]! >> spot) & 1)) * countBits(crossed);
  }
}

const FIRST_CAPACITY = 256;

/** Changes a board's words, hooks and seals, and remembers how to change them back. */
export class UndoLog {
  length = 0;
  /** Each pair of entries is an index into `sets` and the value that it held before. */
  private entries: Int32Array = new Int32Array(FIRST_CAPACITY);
  private readonly sets: Int32Array;

  constructor(board: LineBoard) {
    this.sets = board.sets;
  }

  use(word: number): void {
    this.set(UNUSED_AT + (word >> 5), 1 << word, 0);
  }

  /** Marks `hooks` as hooks, and clears the mark from the rest of `spots`. */
  setHooks(line: number, spots: number, hooks: number): void {
    this.set(HOOKS_AT + line, spots, hooks);
  }

  seal(line: number, spots: number): void {
    this.set(SEALED_AT + line, spots, spots);
  }

  private set(index: number, mask: number, bits: number): void {
    const old = this.sets[index]!;
    if ((old & mask) === bits) return;
    if (this.length === this.entries.length) this.entries = doubled(this.entries);
    this.entries[this.length++] = index;
    this.entries[this.length++] = old;
    this.sets[index] = (old & ~mask) | bits;
  }

  rewindTo(length: number): void {
    const { sets, entries } = this;
    for (let at = this.length - 2; at >= length; at -= 2) sets[entries[at]!] = entries[at + 1]!;
    this.length = length;
  }
}
