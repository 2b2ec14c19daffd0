import type { GameTree } from '../board/gameTree';
import { highKey, lowKey } from '../board/keys';
import type { Meter } from './limits';
import { FIRST_RANK, MoveOrder } from './moveOrder';
import { ProofOrder } from './proofOrder';
import { INFINITE, MISSING, type Table } from './table';

export interface Proof {
  /** Packed as `packMove` does; 0 if there is no move. */
  readonly move: number;
  readonly value: number;
  /** The longest line that the proof followed. */
  readonly depth: number;
}

/** With fewer moves than this, playing them is quicker than looking each one up. */
const WORTH_A_LOOK_UP = 3;

/**
 * Alpha-beta with null windows to the end of the game, so every bound that it finds is proven.
 * It gives up when its allowance is spent, and the table lets the next attempt carry on from there.
 */
export class Prover {
  private lastNode = 0;
  private rootPly = 0;
  private deepestPly = 0;
  /** The move that gained the target in the last test that succeeded. */
  private provingMove = 0;
  private readonly order: MoveOrder;
  private readonly ranking: ProofOrder;

  constructor(
    private readonly tree: GameTree,
    private readonly meter: Meter,
    private readonly table: Table,
  ) {
    this.order = new MoveOrder(tree.list);
    this.ranking = new ProofOrder(tree, meter);
  }

  get hasGivenUp(): boolean {
    return this.meter.isStopped || this.meter.nodes > this.lastNode;
  }

  /** Lets the prover visit this many more positions. */
  allow(nodes: number): void {
    this.lastNode = this.meter.nodes + nodes;
  }

  /** Closes in on the value from a guess, by tests (MTD(f)). Null if it gives up. */
  solve(guess: number): Proof | null {
    this.rootPly = this.deepestPly = this.tree.ply;
    this.provingMove = 0;
    let [floor, ceiling, value, move] = [-INFINITE, INFINITE, guess, 0];
    while (floor < ceiling) {
      const target = Math.max(value, floor + 1);
      value = this.test(target);
      if (this.hasGivenUp) return null;
      if (value >= target) [floor, move] = [value, this.provingMove];
      else ceiling = value;
    }
    return { move, value: floor, depth: this.deepestPly - this.rootPly };
  }

  /** Can the mover gain `target`? Gives a floor at or above it, or a ceiling below it. */
  test(target: number): number {
    const { tree, table } = this;
    const { list } = tree;
    if (tree.moveCount === 0) {
      this.deepestPly = Math.max(this.deepestPly, tree.ply);
      return 0;
    }
    const known = table.find(tree.lowKey, tree.highKey);
    // The root is searched even if it is known, since its move is wanted too.
    if (known !== MISSING && tree.ply !== this.rootPly) {
      if (table.floor(known) >= target) return table.floor(known);
      if (table.ceiling(known) < target) return table.ceiling(known);
    }

    // The table may settle a move unplayed. One that fails is put past `end`.
    let best = -INFINITE;
    let end = list.length;
    const lastToLookUp = tree.moveCount >= WORTH_A_LOOK_UP ? tree.first : end;
    for (let index = end - 1; index >= lastToLookUp; index--) {
      const move = list.moves[index]!;
      const child = table.find(tree.lowKey ^ lowKey(move), tree.highKey ^ highKey(move));
      if (child === MISSING) continue;
      const floor = list.points[index]! - table.ceiling(child);
      const ceiling = list.points[index]! - table.floor(child);
      if (floor >= target) {
        this.provingMove = move;
        return floor;
      }
      if (ceiling < target) {
        best = Math.max(best, ceiling);
        list.swap(index, --end);
      }
    }
    this.rankMoves(end, target, known);
    return this.tryMoves(end, target, best);
  }

  private rankMoves(end: number, target: number, known: number): void {
    const { tree, order, ranking } = this;
    const previews = end - tree.first > 1 && ranking.shouldPreview(target);
    for (let index = tree.first; index < end && !this.meter.isStopped; index++) {
      if (this.table.favours(known, tree.list.moves[index]!)) order.rank(index, FIRST_RANK);
      else
        order.rank(
          index,
          previews ? ranking.previewedRank(index, target) : ranking.quickRank(index),
        );
    }
  }

  private tryMoves(end: number, target: number, bestSoFar: number): number {
    const { tree, table } = this;
    const { list, moveCount } = tree;
    let best = bestSoFar;
    for (let index = tree.first; index < end; index++) {
      this.order.bringForward(index, end);
      const move = list.moves[index]!;
      const points = list.points[index]!;
      tree.play(index);
      this.meter.count();
      this.ranking.notePlayed(move, moveCount);
      best = Math.max(best, points - this.test(points - target + 1));
      tree.undo();
      if (this.hasGivenUp) return 0;
      if (best >= target) {
        // The move count stands for the depth: it too says how much work an entry saves.
        table.store(tree.lowKey, tree.highKey, moveCount, best, INFINITE, move);
        this.provingMove = move;
        return best;
      }
    }
    table.store(tree.lowKey, tree.highKey, moveCount, -INFINITE, best, 0);
    return best;
  }
}
