import { legalMoves } from '../ai/legalMoves';
import { bothPassed, type Position } from '../rules/position';

export type Ending = 'no-word-fits' | 'two-passes' | 'all-moves-played';

const fittingWords = new WeakMap<Position, ReadonlySet<string>>();

/** The words of the deal that have a legal placement. */
export function wordsThatFit(position: Position): ReadonlySet<string> {
  const words = fittingWords.get(position) ?? new Set(legalMoves(position).map(({ word }) => word));
  fittingWords.set(position, words);
  return words;
}

/** Why the game is over, or null while it goes on. */
export function endingOf(position: Position): Ending | null {
  if (bothPassed(position)) return 'two-passes';
  if (position.isOpenPlay) return position.turnsLeft === 0 ? 'all-moves-played' : null;
  return wordsThatFit(position).size === 0 ? 'no-word-fits' : null;
}
