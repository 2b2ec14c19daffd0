import type { DuelRecord } from '../../rules/record';
import { lastStateOf } from '../../rules/turns';
import { legalMoves } from '../legalMoves';
import { afterNodes } from '../search/limits';
import { PROOF_POSITIONS, type Puzzle } from './puzzle';
import { reviewMove } from './review';

/** The position before a move, with a gap at which that move just loses. Null if it was no proven mistake. */
export function mistakePuzzle(game: DuelRecord, index: number): Puzzle | null {
  const record = { ...game, moves: game.moves.slice(0, index) };
  const { position } = lastStateOf(record);
  const mistake = game.moves[index];
  const review = mistake && reviewMove(position, mistake, afterNodes(PROOF_POSITIONS));
  if (!review?.exact) return null;
  const lead = -1 - review.playedValue;
  if (lead + review.bestValue <= 0) return null;
  return { record, lead, solution: review.best, choices: legalMoves(position).length, mistake };
}
