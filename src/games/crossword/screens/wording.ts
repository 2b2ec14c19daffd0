import { lengthsText } from '@/core/puzzles/gridWord';
import { t } from '../messages';
import type { CrosswordRecord } from '../rules/record';
import { isSolved, type CrosswordState, type Slot } from '../rules/turns';

export const nameOf = ({ dir, number }: Slot): string => t(`slot.${dir}`, { number });

/** A fill-in's clue is the words of that length that have yet to be placed. */
export function clueOf(state: CrosswordState, slot: Slot, isFillIn: boolean): string {
  if (!isFillIn) return `${slot.clue ?? ''}\u00a0${lengthsText(slot)}`;
  return state.slots
    .filter((other) => other.word.length === slot.word.length && !isSolved(state, other))
    .map(({ word }) => word)
    .sort()
    .join(' · ');
}

export const spellOut = ({ letters }: CrosswordState, { cells }: Slot): string =>
  cells.map((cell) => (letters[cell] === '' ? t('cell.empty') : letters[cell])).join(', ');

/** What a crossword lacks of its list, and why. */
export const omissionsOf = ({ leftOut, unclued }: CrosswordRecord): string[] => [
  ...(unclued > 0 ? [t('unclued', { count: unclued })] : []),
  ...(leftOut.length > 0 ? [t('leftOut', { words: leftOut.join(' · ') })] : []),
];
