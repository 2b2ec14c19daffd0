import type { GameTree } from '../board/gameTree';
import { History } from './moveOrder';
import { Survivors } from './survivors';

// A proof needs any move that is good enough, and is quickest with one that leaves few replies.
// So a rank weighs a move's margin over the target against the size of the game that it leaves.
// Ranks are in points. The weights were tuned for the fewest positions over random endgames.
const REPLY_WEIGHT = 0.9;
/** A margin counts in full up to here, and only a little beyond. */
const SAFE_MARGIN = 2;
const SURPLUS_WEIGHT = 0.13;
const SIZE_WEIGHT = 4.9;
const MERIT_WEIGHT = 1.9;
/** What the moves that a move opens add to the size: for each, and for each point of the best. */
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
  /** From −1 for a move that is always tried in vain to 1 for one that always succeeds. */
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

  /** Where no move will gain the target, all must be searched and their order is of no account. */
  isWorthRanking(target: number): boolean {
    const { list, first, moveCount } = this.tree;
    return moveCount > 1 && list.mostPoints(first) > target - HOPELESS_SHORTFALL;
  }

  /** Must come before a position's moves are ranked. */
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
