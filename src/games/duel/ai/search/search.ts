import type { GameTree } from '../board/gameTree';
import { estimate } from './estimate';
import type { ShouldStop } from './limits';
import { INFINITE, MISSING, MOVE_MASK, Table } from './table';

export interface Finding {
  /** Packed as `packMove` does. */
  readonly move: number;
  readonly value: number;
  readonly depth: number;
  readonly exact: boolean;
}

const NODES_BETWEEN_CHECKS = 32;

let sharedTable: Table | undefined;

/** Alpha-beta with null windows over a game tree. Starting a search ends the one before it. */
export class Search {
  nodes = 0;
  isStopped = false;
  /** Whether the bound that `test` last gave rests on no estimate. */
  private isProven = false;
  private rootMove = 0;
  private rootPly = 0;
  private readonly table = (sharedTable ??= new Table());

  constructor(
    private readonly tree: GameTree,
    private readonly shouldStop: ShouldStop,
  ) {
    this.table.clear();
  }

  /** The highest-scoring move of the tree's position, which must have one. */
  glance(): Finding {
    const { list, first } = this.tree;
    this.bringForward(first, 0);
    return { move: list.moves[first]!, value: list.points[first]!, depth: 0, exact: false };
  }

  /** Looks one move further than `known`, closing in on the value by tests (MTD(f)). */
  deepen(known: Finding): Finding {
    if (known.exact) return known;
    const depth = known.depth + 1;
    let { move, value } = known;
    let [floor, ceiling] = [-INFINITE, INFINITE];
    let [isFloorProven, isCeilingProven] = [false, false];
    this.rootPly = this.tree.ply;
    while (floor < ceiling) {
      const target = Math.max(value, floor + 1);
      value = this.test(depth, target);
      if (this.isStopped) return { ...known, move };
      if (value >= target) [floor, isFloorProven, move] = [value, this.isProven, this.rootMove];
      else [ceiling, isCeilingProven] = [value, this.isProven];
    }
    return { move, value: floor, depth, exact: isFloorProven && isCeilingProven };
  }

  /** Can the mover gain `target`? Gives a floor at or above it, or a ceiling below it. */
  private test(depth: number, target: number): number {
    const { tree, table } = this;
    const { list, first, lowKey, highKey } = tree;
    const end = list.length;
    if (++this.nodes % NODES_BETWEEN_CHECKS === 0) this.isStopped ||= this.shouldStop(this.nodes);
    this.isProven = first === end;
    if (first === end) return 0;
    if (depth === 0) return estimate(tree);

    const isRoot = tree.ply === this.rootPly;
    const known = table.find(lowKey, highKey);
    if (known !== MISSING && !isRoot) {
      this.isProven = true;
      if (table.provenFloor(known) >= target) return table.provenFloor(known);
      if (table.provenCeiling(known) < target) return table.provenCeiling(known);
      this.isProven = false;
      const guess = table.guess(known);
      if (table.depth(known) >= depth && table.isGuessAFloor(known) === guess >= target)
        return guess;
    }

    const hinted = known === MISSING ? 0 : table.move(known);
    let best = -INFINITE;
    let isProven = true;
    let index = first;
    for (; index < end; index++) {
      this.bringForward(index, hinted);
      const points = list.points[index]!;
      tree.play(index);
      best = Math.max(best, points - this.test(depth - 1, points - target + 1));
      tree.undo();
      if (this.isStopped) return 0;
      if (best >= target) break;
      isProven &&= this.isProven;
    }

    const entry = table.claim(lowKey, highKey, depth);
    if (best < target) this.isProven = isProven;
    else table.setMove(entry, (this.rootMove = list.moves[index]!));
    table.setBound(entry, best, best >= target, depth, this.isProven);
    return best;
  }

  private bringForward(from: number, hinted: number): void {
    const { list } = this.tree;
    let best = from;
    for (let index = from; index < list.length; index++) {
      if ((list.moves[index]! & MOVE_MASK) === hinted) {
        best = index;
        break;
      }
      if (list.points[index]! > list.points[best]!) best = index;
    }
    list.swap(from, best);
  }
}
