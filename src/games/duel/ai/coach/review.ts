import { range } from '@/lib/numbers';
import { bothPassed, type Position } from '../../rules/position';
import type { Move, Placement } from '../../rules/record';
import { GameTree } from '../board/gameTree';
import { analyse } from '../expert';
import type { ScoredMove } from '../legalMoves';
import type { ShouldStop } from '../search/limits';
import { Search, type Finding } from '../search/search';

/** Values are the mover's future points less the opponent's, the move itself included. */
export interface MoveReview {
  /** The move played, if none is better. */
  readonly best: ScoredMove;
  readonly bestValue: number;
  /** Never above `bestValue`. */
  readonly playedValue: number;
  /** Whether both values are proven. */
  readonly exact: boolean;
  /** The opponent's best answer to the move played; null if that move ends the game. */
  readonly reply: ScoredMove | null;
}

/** A pass hands the position to the opponent, or ends the game if it is the second in a row. */
function reviewPass(position: Position, shouldStop: ShouldStop): MoveReview | null {
  const analysis = analyse(position, shouldStop);
  if (!analysis) return null;
  const { move: best, value: bestValue, exact } = analysis;
  const endsGame = position.passesInARow > 0;
  const playedValue = Math.min(bestValue, endsGame ? 0 : 0 - bestValue);
  return { best, bestValue, playedValue, exact, reply: endsGame ? null : best };
}

function packedForm({ list }: GameTree, { word, row, col, dir }: Placement): number {
  const index = range(list.length).find((candidate) => {
    const move = list.spell(candidate);
    return move.word === word && move.row === row && move.col === col && move.dir === dir;
  });
  if (index === undefined) throw new RangeError(`${word} cannot be played there`);
  return list.moves[index]!;
}

function reviewPlacement(tree: GameTree, played: number, shouldStop: ShouldStop): MoveReview {
  const search = new Search(tree, shouldStop);
  const spell = (move: number): ScoredMove => tree.list.spell(tree.indexOf(move));
  function afterPlayed<Value>(look: () => Value): Value {
    tree.play(tree.indexOf(played));
    const seen = look();
    tree.undo();
    return seen;
  }
  const deepenReply = (known: Finding | null): Finding | null =>
    known && afterPlayed(() => search.deepen(known));

  // The reply starts a move later, so it stays a move shallower: both then share one horizon.
  let best = search.deepen(search.glance());
  let reply = afterPlayed(() => (tree.moveCount > 0 ? search.glance() : null));
  while (!search.isStopped && !(best.exact && (reply?.exact ?? true))) {
    const deeper = { best: search.deepen(best), reply: deepenReply(reply) };
    if (search.isStopped as boolean) break;
    ({ best, reply } = deeper);
  }

  const playedValue =
    best.move === played ? best.value : spell(played).points - (reply?.value ?? 0);
  return {
    best: spell(playedValue >= best.value ? played : best.move),
    bestValue: Math.max(best.value, playedValue),
    playedValue,
    exact: best.exact && (reply?.exact ?? true),
    reply: reply && afterPlayed(() => spell(reply.move)),
  };
}

/** Compares a legal move with the best one. Null where no word fits. */
export function reviewMove(
  position: Position,
  played: Move,
  shouldStop: ShouldStop,
): MoveReview | null {
  if (played === 'pass') return reviewPass(position, shouldStop);
  const tree = new GameTree(position);
  if (bothPassed(position) || tree.moveCount === 0) return null;
  return reviewPlacement(tree, packedForm(tree, played), shouldStop);
}
