import { forecastProof, type Engine } from './engine';
import { POINT } from './lookahead';
import { INFINITE } from './table';

export interface Finding {
  /** A move is packed into one integer by `packMove`. */
  readonly move: number;
  /** The mover's future points less the opponent's. */
  readonly value: number;
  /** How many moves ahead it looked. */
  readonly depth: number;
  readonly exact: boolean;
}

/** Adds a bonus of at most `largest` to some moves' estimates. The unit is that of `POINT`. */
export interface Preference {
  readonly largest: number;
  bonus(move: number, value: number, depth: number): number;
}

interface Candidate {
  readonly move: number;
  value: number;
  /** The value with its bonus. */
  score: number;
}

const NO_PREFERENCE: Preference = { largest: 0, bonus: () => 0 };
/**
 * Proving begins once the lookahead has visited this share of the positions that a proof should
 * need.
 */
const SHARE_BEFORE_PROVING = 1 / 30;
/** An attempt at a proof may take this many times all the work before it. */
const PROOF_ALLOWANCE = 20;

/**
 * Iterative deepening from the position that the engine's tree is in, which must have a move.
 * It looks further and further ahead, and in between tries for a proof once one seems near.
 */
export class Search {
  /** The best that is known so far. */
  finding: Finding;
  private readonly candidates: Candidate[];
  private readonly proofSize: number;

  constructor(
    private readonly engine: Engine,
    private readonly preference = NO_PREFERENCE,
  ) {
    const { moves, points } = engine.tree.list;
    this.candidates = engine.tree
      .legalIndexes()
      .map((index) => ({ move: moves[index]!, value: 0, score: points[index]! }))
      .sort((a, b) => b.score - a.score);
    const { move, score } = this.candidates[0]!;
    this.finding = { move, value: score, depth: 0, exact: false };
    this.proofSize = forecastProof(engine.tree, engine.meter);
  }

  /** Deepens until the value is proven or the meter stops. */
  run(): Finding {
    while (!this.finding.exact && !this.engine.meter.isStopped) this.deepen();
    return this.finding;
  }

  deepen(): Finding {
    if (!this.finding.exact) this.finding = this.lookFurther();
    if (!this.finding.exact) this.finding = this.tryToProve() ?? this.finding;
    return this.finding;
  }

  private lookFurther(): Finding {
    const { tree, meter, lookahead } = this.engine;
    const depth = this.finding.depth + 1;
    let best: Candidate | undefined;
    for (const candidate of this.candidates) {
      const { move } = candidate;
      const bar = best ? best.score - this.preference.largest : -INFINITE;
      const value = lookahead.valueOfMove(tree.indexOf(move), depth, bar, INFINITE, !best);
      const score = value > bar ? value + this.preference.bonus(move, value, depth) : value;
      if (meter.isStopped) break;
      Object.assign(candidate, { value, score });
      if (!best || score > best.score) best = candidate;
    }
    if (!best) return this.finding;

    // The last best came first, so even an unfinished pass can only have improved on it.
    this.candidates.sort((a, b) => b.score - a.score);
    const value = Math.round(best.value / POINT) | 0;
    return { move: best.move, value, depth: meter.isStopped ? depth - 1 : depth, exact: false };
  }

  private tryToProve(): Finding | null {
    const { meter } = this.engine;
    if (meter.isStopped || meter.nodes < SHARE_BEFORE_PROVING * this.proofSize) return null;
    const { prover } = this.engine;
    prover.allow(PROOF_ALLOWANCE * meter.nodes);
    const proof = prover.solve(this.finding.value, this.finding.move);
    return proof && { ...proof, depth: Math.max(1, proof.depth), exact: true };
  }
}
