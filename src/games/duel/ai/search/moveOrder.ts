import type { MoveList } from '../board/moveList';

/** The rank of the move that was best when the position was last searched. */
export const FIRST_RANK = 1e6;

/** Ranks the entries of a move list, and sorts them only as far as a search gets. */
export class MoveOrder {
  private ranks = new Float32Array(0);

  constructor(private readonly list: MoveList) {}

  rank(index: number, rank: number): void {
    if (index >= this.ranks.length) {
      const larger = new Float32Array(this.list.moves.length);
      larger.set(this.ranks);
      this.ranks = larger;
    }
    this.ranks[index] = rank;
  }

  /** Brings the highest-ranked move from `index` up to `end` to `index`. */
  bringForward(index: number, end: number): void {
    const { ranks } = this;
    let best = index;
    for (let other = index + 1; other < end; other++) {
      if (ranks[other]! > ranks[best]!) best = other;
    }
    this.list.swap(index, best);
    ranks[best] = ranks[index]!;
  }
}

const HISTORY_BITS = 14;
const LEARNING_RATE = 0.15;

const slotOf = (move: number): number => Math.imul(move, 0x9e3779b1) >>> (32 - HISTORY_BITS);

/**
 * Keeps a running mean for each move, since a move tends to be as good in one position as in the
 * next.
 */
export class History {
  private readonly means = new Float32Array(1 << HISTORY_BITS);

  of(move: number): number {
    return this.means[slotOf(move)]!;
  }

  note(move: number, value: number): void {
    this.means[slotOf(move)]! += LEARNING_RATE * (value - this.of(move));
  }

  /** Notes 1 for the move at `index`, and −1 for each that was tried and failed, from `first` on. */
  noteSuccess({ moves }: MoveList, first: number, index: number): void {
    for (let failed = first; failed < index; failed++) this.note(moves[failed]!, -1);
    this.note(moves[index]!, 1);
  }
}
