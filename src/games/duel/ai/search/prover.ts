import { highKey, lowKey, type GameTree } from '../board/gameTree';
import type { Meter } from './limits';
import { FIRST_RANK, MoveOrder } from './moveOrder';
import { ProofOrder } from './proofOrder';
import { INFINITE, MISSING, type TranspositionTable } from './table';

export interface Proof {
  /** The move is packed by `packMove`, and is 0 if there is none. */
  readonly move: number;
  readonly value: number;
  /** The longest line that the proof followed. */
  readonly depth: number;
}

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
    private readonly table: TranspositionTable,
  ) {
    this.order = new MoveOrder(tree.list);
    this.ranking = new ProofOrder(tree);
  }

  get hasGivenUp(): boolean {
    return this.meter.isStopped || this.meter.nodes > this.lastNode;
  }

  /** Lets the prover visit this many more positions. */
  allow(nodes: number): void {
    this.lastNode = this.meter.nodes + nodes;
  }

  /**
   * Finds the exact value from a guess, by repeated yes-or-no tests (MTD(f)). Gives null if it runs
   * out of positions.
   */
  solve(guess: number, likelyMove = 0): Proof | null {
    this.remember(-INFINITE, INFINITE, likelyMove);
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

  /**
   * Tests whether the mover can gain `target`. Gives a lower bound (floor) at or above the target
   * if so, and otherwise an upper bound (ceiling) below it.
   */
  test(target: number): number {
    const { tree, table, ranking } = this;
    if (tree.moveCount === 0) {
      this.deepestPly = Math.max(this.deepestPly, tree.ply);
      return this.remember(0, 0, 0);
    }
    const known = table.find(tree.lowKey, tree.highKey);
    // The root is searched even if it is known, since its move is wanted too.
    if (known !== MISSING && tree.ply !== this.rootPly) {
      if (table.floor(known) >= target) return table.floor(known);
      if (table.ceiling(known) < target) return table.ceiling(known);
    }
    const isRanked = ranking.isWorthRanking(target);
    if (isRanked) {
      const floor = this.knownFloor(target);
      if (floor >= target) return this.remember(floor, INFINITE, this.provingMove);
      this.rankMoves(target, known);
    }
    return this.tryMoves(target, isRanked);
  }

  /** Looks for a move that the table already shows to gain `target`. */
  private knownFloor(target: number): number {
    const { list, first } = this.tree;
    for (let index = first; index < list.length; index++) {
      const next = this.entryAfter(list.moves[index]!);
      if (next === MISSING) continue;
      const floor = list.points[index]! - this.table.ceiling(next);
      if (floor < target) continue;
      this.provingMove = list.moves[index]!;
      return floor;
    }
    return -INFINITE;
  }

  private rankMoves(target: number, known: number): void {
    const { order, ranking, table } = this;
    const { list, first } = this.tree;
    ranking.survey();
    for (let index = first; index < list.length; index++) {
      const isFavoured = table.favours(known, list.moves[index]!);
      order.rank(index, isFavoured ? FIRST_RANK : ranking.rank(index, target));
    }
  }

  private tryMoves(target: number, isRanked: boolean): number {
    const { list, first } = this.tree;
    let best = -INFINITE;
    for (let index = first; index < list.length; index++) {
      if (isRanked) this.order.bringForward(index, list.length);
      best = Math.max(best, this.testMove(index, target));
      if (this.hasGivenUp) return 0;
      if (best < target) continue;
      this.ranking.noteSuccess(index);
      this.provingMove = list.moves[index]!;
      return this.remember(best, INFINITE, this.provingMove);
    }
    return this.remember(-INFINITE, best, 0);
  }

  /** Does the work of `test` for one move, which is played only if the table cannot answer. */
  private testMove(index: number, target: number): number {
    const { tree, table } = this;
    const move = tree.list.moves[index]!;
    const points = tree.list.points[index]!;
    const next = this.entryAfter(move);
    if (next !== MISSING) {
      if (points - table.floor(next) < target) return points - table.floor(next);
      if (points - table.ceiling(next) >= target) return points - table.ceiling(next);
    }
    tree.play(index);
    this.meter.count();
    this.ranking.notePlayed(move);
    const bound = points - this.test(points - target + 1);
    tree.undo();
    return bound;
  }

  /**
   * Looks up the position after a move without playing it. A move that forms side words is never
   * found, because those words are in the key too.
   */
  private entryAfter(move: number): number {
    const { tree, table } = this;
    const low = tree.lowKey ^ lowKey(move);
    return table.mayHold(low) ? table.find(low, tree.highKey ^ highKey(move)) : MISSING;
  }

  /** Stores the position's bounds, and gives the one that is finite. */
  private remember(floor: number, ceiling: number, move: number): number {
    const { tree } = this;
    // The move count stands for the depth: it too says how much work an entry saves.
    this.table.store(tree.lowKey, tree.highKey, tree.moveCount, floor, ceiling, move);
    return ceiling === INFINITE ? floor : ceiling;
  }
}
