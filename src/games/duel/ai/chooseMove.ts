import { seededRandom } from '@/core/lib/random';
import { bothPassed, type Position } from '../rules/position';
import { GameTree } from './board/gameTree';
import { analyse } from './expert';
import type { ScoredMove } from './legalMoves';
import type { Level } from '../rules/levels';
import type { ShouldStop } from './search/limits';
import { classicMove, easyMove } from './simplePlayers';

const SIMPLE_PLAYERS = { easy: easyMove, classic: classicMove };

/** Gives the computer's move, or null where no word fits. Only the expert needs to be stopped. */
export function chooseMove(
  position: Position,
  level: Level,
  seed: number,
  shouldStop: ShouldStop,
): ScoredMove | null {
  if (level === 'expert') return analyse(position, shouldStop)?.move ?? null;
  const tree = new GameTree(position);
  if (bothPassed(position) || tree.moveCount === 0) return null;
  return tree.list.spell(SIMPLE_PLAYERS[level](tree, seededRandom(seed)));
}
