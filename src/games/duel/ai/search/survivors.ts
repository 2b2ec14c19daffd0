import type { GameTree } from '../board/gameTree';
import { crossSpot, FIRST_COLUMN, lineOf, startOf, wordOf } from '../board/lines';

// A move's box is four bytes: its top row, its left column, and its bottom row and right column
// counted from the far side. One subtraction then compares all four sides of two boxes.
const FAR = 32;
const ROWS = 0x00010001;
const COLUMNS = 0x01000100;
/** A bit in each byte that is borrowed where the subtraction goes below zero. */
const GUARDS = 0x40404040;

const packBox = (top: number, left: number, bottom: number, right: number): number =>
  top | (left << 8) | ((FAR - bottom) << 16) | ((FAR - right) << 24);

/** What is left of the guards' bytes after another box is taken from it says if the two overlap. */
const reachOf = (box: number): number =>
  (FAR * (ROWS + COLUMNS) - ((box << 16) | (box >>> 16))) | GUARDS | 0;

/** 1 for no bits and 0 for any, without a branch, which could not be predicted. */
const isEmpty = (bits: number): number => Math.clz32(bits) >> 5;

/**
 * Foretells, without playing a move, which of the others it will leave: those of another word that
 * it neither overlaps nor touches.
 */
export class Survivors {
  /** How many moves the last one asked about leaves, and the most points among them. */
  count = 0;
  best = 0;
  private boxes = new Int32Array(0);

  constructor(private readonly tree: GameTree) {}

  /** Takes in the moves of the tree's position. */
  survey(): void {
    const { board, list, first, moveCount } = this.tree;
    if (this.boxes.length < moveCount) this.boxes = new Int32Array(2 * moveCount);
    for (let offset = 0; offset < moveCount; offset++) {
      const move = list.moves[first + offset]!;
      const aside = crossSpot(lineOf(move));
      const start = startOf(move);
      const last = start + board.lexicon.lengths[wordOf(move)]! - 1;
      this.boxes[offset] =
        lineOf(move) < FIRST_COLUMN
          ? packBox(aside, start, aside, last)
          : packBox(start, aside, last, aside);
    }
  }

  countAfter(index: number): void {
    const { boxes } = this;
    const { list, first, moveCount } = this.tree;
    const { moves, points } = list;
    const word = wordOf(moves[index]!);
    const reach = reachOf(boxes[index - first]!);
    let count = 0;
    let best = 0;
    for (let offset = 0; offset < moveCount; offset++) {
      const slack = (reach - boxes[offset]!) | 0;
      const isSpoilt =
        isEmpty(~(slack + ROWS) & GUARDS) |
        isEmpty(~(slack + COLUMNS) & GUARDS) |
        isEmpty(wordOf(moves[first + offset]!) ^ word);
      count += 1 - isSpoilt;
      best = Math.max(best, points[first + offset]! & (isSpoilt - 1));
    }
    this.count = count;
    this.best = best;
  }
}
