import { range } from '@/core/lib/numbers';
import type { Position } from '../../rules/position';
import { isSamePlacement, type Move, type Placement } from '../../rules/record';
import type { GameTree } from '../board/gameTree';
import type { ScoredMove } from '../legalMoves';
import { engineFor, type Engine } from '../search/engine';
import type { ShouldStop } from '../search/limits';
import { Search, type Finding } from '../search/search';

/** Values are the mover's future points less the opponent's, the move itself included. */
export interface MoveReview {
  /** This is the move that was played, unless another is better. */
  readonly best: ScoredMove;
  readonly bestValue: number;
  /** This is never above `bestValue`. */
  readonly playedValue: number;
  /** This says whether both values are proven. */
  readonly exact: boolean;
  /** The opponent's best answer to the move played; null if that move ends the game. */
  readonly reply: ScoredMove | null;
}

/** A pass hands the position to the opponent, or ends the game if it is the second in a row. */
function reviewPass(engine: Engine, endsGame: boolean): MoveReview {
  const { move, value: bestValue, exact } = new Search(engine).run();
  const best = engine.tree.spell(move);
  const playedValue = Math.min(bestValue, endsGame ? 0 : 0 - bestValue);
  return { best, bestValue, playedValue, exact, reply: endsGame ? null : best };
}

function packedForm({ list }: GameTree, played: Placement): number {
  const index = range(list.length).find((each) => isSamePlacement(list.spell(each), played));
  if (index === undefined) throw new RangeError(`${played.word} cannot be played there`);
  return list.moves[index]!;
}

/** Searches the position and the one after `played` in step, so that both share one horizon. */
function searchBoth(engine: Engine, played: number): { best: Finding; reply: Finding | undefined } {
  const { tree, meter } = engine;
  const forBest = new Search(engine);
  const forReply = tree.after(played, () => (tree.moveCount > 0 ? new Search(engine) : undefined));
  // The reply starts a move later, so it stays a move shallower.
  let found = { best: forBest.deepen(), reply: forReply?.finding };
  while (!found.best.exact || found.reply?.exact === false) {
    const deeper = { best: forBest.deepen(), reply: tree.after(played, () => forReply?.deepen()) };
    if (meter.isStopped) break;
    found = deeper;
  }
  return found;
}

function reviewPlacement(engine: Engine, played: number): MoveReview {
  const { tree } = engine;
  const { best, reply } = searchBoth(engine, played);
  const playedValue =
    best.move === played ? best.value : tree.pointsOf(played) - (reply?.value ?? 0);
  // An estimate of the move played cannot overrule a proof of the best.
  const bestValue = best.exact ? best.value : Math.max(best.value, playedValue);
  return {
    best: tree.spell(playedValue >= bestValue ? played : best.move),
    bestValue,
    playedValue: Math.min(bestValue, playedValue),
    exact: best.exact && reply?.exact !== false,
    reply: reply ? tree.after(played, () => tree.spell(reply.move)) : null,
  };
}

/** Compares a legal move with the best one. Null where no word fits. */
export function reviewMove(
  position: Position,
  played: Move,
  shouldStop: ShouldStop,
): MoveReview | null {
  const engine = engineFor(position, shouldStop);
  if (!engine) return null;
  if (played === 'pass') return reviewPass(engine, position.passesInARow > 0);
  return reviewPlacement(engine, packedForm(engine.tree, played));
}
