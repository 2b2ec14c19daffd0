import { range } from '@/lib/numbers';
import { bothPassed, type Position } from '../rules/position';
import { LineBoard } from './board/lineBoard';
import { MoveList, type ScoredMove } from './board/moveList';

export type { ScoredMove };

/** Every placement that the rules allow, with its points. */
export function legalMoves(position: Position): ScoredMove[] {
  if (bothPassed(position)) return [];
  const list = new MoveList(new LineBoard(position));
  list.addAll(position.opening);
  return range(list.length).map((index) => list.spell(index));
}
