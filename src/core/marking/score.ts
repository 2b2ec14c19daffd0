import { sum } from '../lib/numbers';
import { withoutMarks } from './letters';
import { isPassed, type Mark, type Verdict } from './marking';

/** A box counts as one, and a sentence as its words. */
export interface Score {
  readonly asked: number;
  readonly right: number;
  /** These answers are not right, but have every letter right. */
  readonly accents: number;
}

export function scoreOf(verdict: Verdict, dictation?: Mark['dictation']): Score {
  if (!dictation)
    return { asked: 1, right: Number(isPassed(verdict)), accents: Number(verdict === 'accents') };
  const { words, mistakes, missed } = dictation;
  const plain = (text: string): string => withoutMarks(text.toLowerCase());
  const right = Math.max(0, words - mistakes);
  const accents = missed.filter(({ word, typed }) => plain(word) === plain(typed)).length;
  return { asked: words, right, accents: Math.min(accents, words - right) };
}

export const totalOf = (scores: readonly Score[]): Score => ({
  asked: sum(scores.map(({ asked }) => asked)),
  right: sum(scores.map(({ right }) => right)),
  accents: sum(scores.map(({ accents }) => accents)),
});
