import { range } from '@/core/lib/numbers';
import { bothPassed, type Position } from '../rules/position';
import { MoveGenerator } from './board/generator';
import { LineBoard } from './board/lineBoard';
import type { ScoredMove } from './board/moveList';

export type { ScoredMove };

/** Gives every placement that the rules allow, with its points. */
export function legalMoves(position: Position): ScoredMove[] {
  if (bothPassed(position)) return [];
  const generator = new MoveGenerator(new LineBoard(position));
  generator.addAll(position.opening);
  const { list } = generator;
  return range(list.length).map((index) => list.spell(index));
}
