import { randomInteger, seededRandom } from '@/core/lib/random';
import { bothPassed, type Position } from '../../rules/position';
import { GameTree } from '../board/gameTree';
import { Meter, type ShouldStop } from './limits';
import { Lookahead } from './lookahead';
import { Prover } from './prover';
import { TranspositionTable } from './table';

const PLAY_OUTS = 8;
/** A random game stops once the logarithm of the tree's size passes this, as no proof is in reach. */
const OUT_OF_REACH = 60;
/**
 * This line, fitted on solved endgames, gives the logarithm of a proof's size from that of its
 * tree.
 */
const SLOPE = 0.25;
const INTERCEPT = 6;

/**
 * Roughly how many positions a proof would visit. The move counts along a random game multiply to
 * an estimate of the whole tree.
 */
export function forecastProof(tree: GameTree, meter: Meter): number {
  const random = seededRandom(1);
  const rootPly = tree.ply;
  let total = 0;
  for (let game = 0; game < PLAY_OUTS; game++) {
    let logSize = 0;
    while (tree.moveCount > 0 && logSize < OUT_OF_REACH && !meter.isStopped) {
      logSize += Math.log(tree.moveCount);
      tree.play(randomInteger(random, tree.first, tree.list.length - 1));
      meter.count();
    }
    while (tree.ply > rootPly) tree.undo();
    total += logSize;
  }
  return Math.exp(INTERCEPT + (SLOPE * total) / PLAY_OUTS);
}

/**
 * The tables take 4 MB and 16 MB. They are allocated when first needed, and kept for the next
 * search.
 */
const ESTIMATE_ENTRIES = 1 << 18;
const PROOF_ENTRIES = 1 << 20;
/** A forecast is rough, so a proof gets room for several times as many positions. */
const ROOM_OVER_FORECAST = 8;
let estimates: TranspositionTable | undefined;
let proofs: TranspositionTable | undefined;

/**
 * Holds what the searches of one job share. The tables are reused, so only the newest engine is
 * valid.
 */
export class Engine {
  readonly lookahead: Lookahead;
  private lazyProver: Prover | undefined;

  constructor(
    readonly tree: GameTree,
    readonly meter: Meter,
  ) {
    estimates ??= new TranspositionTable(ESTIMATE_ENTRIES);
    this.lookahead = new Lookahead(tree, meter, estimates.cleared());
  }

  get prover(): Prover {
    if (!this.lazyProver) {
      proofs ??= new TranspositionTable(PROOF_ENTRIES);
      const room = ROOM_OVER_FORECAST * forecastProof(this.tree, this.meter);
      this.lazyProver = new Prover(this.tree, this.meter, proofs.cleared(room));
    }
    return this.lazyProver;
  }
}

/** Gives null where there is no move to search for. */
export function engineFor(position: Position, shouldStop: ShouldStop): Engine | null {
  const tree = new GameTree(position);
  if (bothPassed(position) || tree.moveCount === 0) return null;
  return new Engine(tree, new Meter(shouldStop));
}
