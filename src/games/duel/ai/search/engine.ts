import { bothPassed, type Position } from '../../rules/position';
import { GameTree } from '../board/gameTree';
import { forecastProof } from './forecast';
import { Meter, type ShouldStop } from './limits';
import { Lookahead } from './lookahead';
import { Prover } from './prover';
import { TranspositionTable } from './table';

/** 4 MB and 16 MB, allocated when first needed and kept for the next search. */
const ESTIMATE_ENTRIES = 1 << 18;
const PROOF_ENTRIES = 1 << 20;
/** A forecast is rough, so a proof gets room for several times as many positions. */
const ROOM_OVER_FORECAST = 8;
let estimates: TranspositionTable | undefined;
let proofs: TranspositionTable | undefined;

/** What the searches of one job share. Making an engine ends the use of the one before it. */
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

/** Null where there is no move to search for. */
export function engineFor(position: Position, shouldStop: ShouldStop): Engine | null {
  const tree = new GameTree(position);
  if (bothPassed(position) || tree.moveCount === 0) return null;
  return new Engine(tree, new Meter(shouldStop));
}
