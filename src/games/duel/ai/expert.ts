import { bothPassed, type Position } from '../rules/position';
import { GameTree } from './board/gameTree';
import type { ScoredMove } from './legalMoves';
import type { ShouldStop } from './search/limits';
import { Search } from './search/search';

export const EXPERT_MS = 1000;

export interface Analysis {
  readonly move: ScoredMove;
  /** The mover's future points less the opponent's. */
  readonly value: number;
  /** How many moves ahead the last finished search looked. */
  readonly depth: number;
  readonly exact: boolean;
  readonly nodes: number;
}

/** The best move that can be found before `shouldStop`, or null where no word fits. */
export function analyse(position: Position, shouldStop: ShouldStop): Analysis | null {
  const tree = new GameTree(position);
  if (bothPassed(position) || tree.moveCount === 0) return null;
  const search = new Search(tree, shouldStop);
  let finding = search.glance();
  while (!finding.exact && !search.isStopped) finding = search.deepen(finding);
  return { ...finding, move: tree.list.spell(tree.indexOf(finding.move)), nodes: search.nodes };
}
