import { seededRandom } from '@/lib/random';
import { bothPassed, type Position } from '../rules/position';
import { GameTree } from './board/gameTree';
import type { ScoredMove } from './legalMoves';
import type { Level } from './levels';
import { classicMove, easyMove } from './simplePlayers';

const PLAYERS = { easy: easyMove, classic: classicMove };

/** The computer's move, or null where no word fits. */
export function chooseMove(position: Position, level: Level, seed: number): ScoredMove | null {
  const tree = new GameTree(position);
  if (bothPassed(position) || tree.moveCount === 0) return null;
  return tree.list.spell(PLAYERS[level](tree, seededRandom(seed)));
}
