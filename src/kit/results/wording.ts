import type { Score } from '@/core/marking/score';
import type { Item, Mark } from '@/core/results/marks';
import { t } from './messages';

/** Says which form or that the meaning was asked. A plain word needs no heading. */
export function headingOf({ part, kind }: Item, formHeadings?: readonly string[]): string {
  if (part === 'meaning') return t('heading.meaning');
  return kind === 'forms' ? (formHeadings?.[part] ?? t('heading.form', { number: part + 1 })) : '';
}

export const titleOf = (item: Item, formHeadings?: readonly string[]): string =>
  headingOf(item) ? `${item.word} (${headingOf(item, formHeadings)})` : item.word;

/** An answer whose letters are all right counts here, and its accent is counted apart. */
export const lettersRight = ({ right, accents }: Score): number => right + accents;

export const fractionOf = (score: Score): string => `${lettersRight(score)}/${score.asked}`;

export const percentOf = (share: number): string => `${Math.round(100 * share)}%`;

const SIGNS = { right: '✓', punctuation: '✓', accents: '≈', wrong: '✗' };

/** A sentence has its score in place of a sign. */
export const signOf = ({ verdict, dictation, score }: Mark): string =>
  dictation && verdict === 'wrong' ? fractionOf(score) : SIGNS[verdict];
