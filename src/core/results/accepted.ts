import * as v from 'valibot';
import { scoreOf } from '@/core/marking/score';
import { missesOf, type Mark, type Miss } from './marks';

/** The teacher has accepted a spelling, or has taken that back. */
export const acceptanceSchema = v.object({
  list: v.string(),
  word: v.string(),
  typed: v.string(),
  /** It is the code of one pupil's results, or empty for all who wrote it. */
  pupil: v.string(),
  isAccepted: v.boolean(),
  time: v.number(),
});

export type Acceptance = v.InferOutput<typeof acceptanceSchema>;

export const covers = (acceptance: Acceptance, miss: Miss, pupil: string): boolean =>
  acceptance.isAccepted &&
  acceptance.word === miss.word &&
  acceptance.typed === miss.typed &&
  ['', pupil].includes(acceptance.pupil);

/** A mark without the misses that the teacher has accepted. */
export function withAccepted(mark: Mark, acceptances: readonly Acceptance[], pupil: string): Mark {
  if (acceptances.length === 0) return mark;
  const accepted = missesOf(mark).filter((miss) =>
    acceptances.some((acceptance) => covers(acceptance, miss, pupil)),
  );
  if (accepted.length === 0) return mark;
  const dictation = mark.dictation && {
    ...mark.dictation,
    mistakes: Math.max(0, mark.dictation.mistakes - accepted.length),
    missed: mark.dictation.missed.filter((miss) => !accepted.includes(miss)),
  };
  const verdict = dictation?.mistakes ? mark.verdict : 'right';
  return { ...mark, accepted, verdict, dictation, score: scoreOf(verdict, dictation) };
}
