import type { Position } from '../rules/position';
import { DEFAULT_DEAL } from '../rules/record';
import type { ScoredMove } from './legalMoves';
import { engineFor } from './search/engine';
import type { ShouldStop } from './search/limits';
import { Search, type Finding } from './search/search';
import { bestTrapAmongEquals, preferTraps } from './search/traps';

export const EXPERT_MS = 1000;

/** The opening lasts while the board has at most this many words. */
const OPENING_WORDS = 4;

export interface Analysis extends Omit<Finding, 'move'> {
  readonly move: ScoredMove;
  readonly nodes: number;
}

/**
 * The expert's move, or null where no word fits. A proven move always has the best value there is.
 * A short game leaves few moves in which to outplay anyone, so while its opening is unproven the
 * expert will give up a little of its estimate to set a trap.
 */
export function analyse(position: Position, shouldStop: ShouldStop): Analysis | null {
  const engine = engineFor(position, shouldStop);
  if (!engine) return null;
  const { tree, meter } = engine;
  const setsTraps =
    position.wordsLeft.size <= DEFAULT_DEAL && tree.board.countWords() <= OPENING_WORDS;
  const found = new Search(engine, setsTraps ? preferTraps(engine) : undefined).run();
  const move = found.exact ? bestTrapAmongEquals(engine, found) : found.move;
  return { ...found, move: tree.spell(move), nodes: meter.nodes };
}

/** The best move against a perfect opponent, as a review judges it. Null where no word fits. */
export function bestMove(position: Position, shouldStop: ShouldStop): ScoredMove | null {
  const engine = engineFor(position, shouldStop);
  return engine ? engine.tree.spell(new Search(engine).run().move) : null;
}
