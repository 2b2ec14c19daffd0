import type { GameTree } from '../board/gameTree';
import { wordOf } from '../board/lines';
import { estimate, POINT } from './estimate';
import type { Meter } from './limits';
import { History } from './moveOrder';

// A proof needs any move that is good enough, and is quickest with one that leaves few replies.
// So a rank weighs a move's points against the growth of the move count. The weights are in points,
// and were tuned for the fewest positions over a set of endgames.
const GROWTH_WEIGHT = 14;
const LENGTH_WEIGHT = 0.3;
/** Added to each growth, so that a move that has not been tried ranks as a shrinking one. */
const GROWTH_BIAS = 0.45;
const COUNT_DAMPING = 4;

/** With this many moves or more, it pays to play each one before ranking it. */
const WORTH_A_PREVIEW = 14;
const PREVIEW_REPLIES_WEIGHT = 8;
const PREVIEW_GROWTH_WEIGHT = 6;
/** A margin over the target counts in full up to here, and only a little beyond. */
const SAFE_MARGIN = 3;
const SURPLUS_WEIGHT = 0.3;
const HOPELESS = -1000;

/** Ranks moves by how cheaply they are likely to prove that the mover gains a target. */
export class ProofOrder {
  private readonly growth = new History();

  constructor(
    private readonly tree: GameTree,
    private readonly meter: Meter,
  ) {}

  /** Learns from a move just played, before which there were `countBefore` moves. */
  notePlayed(move: number, countBefore: number): void {
    const ratio = (this.tree.moveCount + COUNT_DAMPING) / (countBefore + COUNT_DAMPING);
    this.growth.note(move, Math.log(ratio) + GROWTH_BIAS);
  }

  /** Where no move will reach the target, all must be searched and their order is of no account. */
  shouldPreview(target: number): boolean {
    const { tree } = this;
    return tree.moveCount >= WORTH_A_PREVIEW && estimate(tree) / POINT + SAFE_MARGIN >= target;
  }

  quickRank(index: number): number {
    const { list } = this.tree;
    return list.points[index]! + this.character(list.moves[index]!, GROWTH_WEIGHT);
  }

  previewedRank(index: number, target: number): number {
    const { tree } = this;
    const points = tree.list.points[index]!;
    if (points <= target) return HOPELESS + points;
    tree.play(index);
    this.meter.count();
    const surplus = points - estimate(tree) / POINT - target - SAFE_MARGIN;
    const cost = PREVIEW_REPLIES_WEIGHT * Math.log(tree.moveCount + 1);
    tree.undo();
    const safety = surplus > 0 ? SURPLUS_WEIGHT * surplus : surplus;
    return safety - cost + this.character(tree.list.moves[index]!, PREVIEW_GROWTH_WEIGHT);
  }

  private character(move: number, growthWeight: number): number {
    const length = this.tree.board.lexicon.lengths[wordOf(move)]!;
    return LENGTH_WEIGHT * length - growthWeight * this.growth.of(move);
  }
}
