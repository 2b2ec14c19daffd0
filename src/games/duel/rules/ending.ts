import { fitsSomewhere } from './fitting';
import { bothPassed, type Position } from './position';

export type Ending = 'no-word-fits' | 'two-passes' | 'all-moves-played';

/** Says why the game is over, or null while it goes on. */
export function endingOf(position: Position): Ending | null {
  if (bothPassed(position)) return 'two-passes';
  if (position.isOpenPlay) return position.turnsLeft === 0 ? 'all-moves-played' : null;
  const fits = [...position.wordsLeft].some((word) => fitsSomewhere(position, word));
  return fits ? null : 'no-word-fits';
}
