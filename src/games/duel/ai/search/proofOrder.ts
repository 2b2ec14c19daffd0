import type { GameTree } from '../board/gameTree';
import { History } from './moveOrder';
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

/** Prepares a box so that subtracting another leaves every guard bit set only if the two overlap. */
const reachOf = (box: number): number =>
  (FAR * (ROWS + COLUMNS) - ((box << 16) | (box >>> 16))) | GUARDS | 0;

/** Gives 1 for no bits and 0 for any. It avoids a branch, which the processor could not predict. */
const isEmpty = (bits: number): number => Math.clz32(bits) >> 5;

/**
 * Foretells, without playing a move, which of the others it will leave: those of another word that
 * it neither overlaps nor touches.
 */
export class Survivors {
  /** `countAfter` sets these: how many moves would remain, and the highest score among them. */
  count = 0;
  best = 0;
  private boxes = new Int32Array(0);

  constructor(private readonly tree: GameTree) {}

  /** Works out the box of each legal move in the tree's position. */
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

// A proof needs any move that is good enough, and is quickest with one that leaves few replies.
// So a rank weighs a move's margin over the target against the size of the game that it leaves.
// Ranks are in points. The weights were tuned for the fewest positions over random endgames.
const REPLY_WEIGHT = 0.9;
/** A margin counts in full up to here, and only a little beyond. */
const SAFE_MARGIN = 2;
const SURPLUS_WEIGHT = 0.13;
const SIZE_WEIGHT = 4.9;
const MERIT_WEIGHT = 1.9;
/**
 * Each move that a move makes possible adds to the size, and so does each point of the best of
 * them.
 */
const OPENED_MOVE = 1.7;
const OPENED_POINT = 0.18;
const SMALLEST_SIZE = 0.25;

/** A move that scores this much less than the target almost never gains it. */
const HOPELESS_SHORTFALL = 5;
const HOPELESS_RANK = -1000;
/** Among fewer moves than this, succeeding says little about a move. */
const FEWEST_FOR_MERIT = 5;

/** Ranks moves by how cheaply they are likely to prove that the mover gains a target. */
export class ProofOrder {
  private readonly openings = new History();
  /**
   * This history heuristic runs from −1 for a move that always fails to 1 for one that always
   * succeeds.
   */
  private readonly merit = new History();
  private readonly survivors: Survivors;

  constructor(private readonly tree: GameTree) {
    this.survivors = new Survivors(tree);
  }

  /** Learns from a move just played. */
  notePlayed(move: number): void {
    const { list, firstNew } = this.tree;
    const opened = list.length - firstNew;
    this.openings.note(move, OPENED_MOVE * opened + OPENED_POINT * list.mostPoints(firstNew));
  }

  /** Learns that the move at `index` succeeded, and that those before it did not. */
  noteSuccess(index: number): void {
    const { list, first, moveCount } = this.tree;
    if (moveCount >= FEWEST_FOR_MERIT) this.merit.noteSuccess(list, first, index);
  }

  /** If no move is likely to gain the target, all must be searched, so their order does not matter. */
  isWorthRanking(target: number): boolean {
    const { list, first, moveCount } = this.tree;
    return moveCount > 1 && list.mostPoints(first) > target - HOPELESS_SHORTFALL;
  }

  /** This must be called before a position's moves are ranked. */
  survey(): void {
    this.survivors.survey();
  }

  rank(index: number, target: number): number {
    const { survivors } = this;
    const { list } = this.tree;
    const lead = list.points[index]! - target;
    if (lead <= -HOPELESS_SHORTFALL) return HOPELESS_RANK + lead;

    const move = list.moves[index]!;
    survivors.countAfter(index);
    const surplus = lead - REPLY_WEIGHT * survivors.best - SAFE_MARGIN;
    const size = Math.sqrt(SMALLEST_SIZE + survivors.count + this.openings.of(move));
    const safety = Math.min(surplus, SURPLUS_WEIGHT * surplus);
    return safety - SIZE_WEIGHT * size + MERIT_WEIGHT * this.merit.of(move);
  }
}
