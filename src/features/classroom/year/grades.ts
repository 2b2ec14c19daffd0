import { totalOf, type Score } from '@/core/marking/score';
import { lettersRight } from '@/kit/results/wording';
import type { HomeworkView } from '../reading';

/** A pupil has a score, is missing, or was never set that list. */
export type Grade = Score | 'missing' | undefined;

const [GOOD_SHARE, WEAK_SHARE] = [0.9, 0.65];

/** A pupil's paper test counts, or else the first try. */
export const gradesOf = (homework: readonly HomeworkView[], pupilId: string): Grade[] =>
  homework.map(
    ({ table, isForAll }) =>
      table.rows.find(({ pupil }) => pupil.id === pupilId)?.score ??
      (isForAll ? 'missing' : undefined),
  );

export const overallOf = (grades: readonly Grade[]): Score =>
  totalOf(grades.filter((each) => typeof each === 'object'));

export const shareOf = (score: Score): number => lettersRight(score) / Math.max(1, score.asked);

/** This is the class that colours it. */
export function toneOf(grade: Grade): string | undefined {
  if (typeof grade !== 'object') return grade;
  if (grade.asked === 0) return undefined;
  if (shareOf(grade) < WEAK_SHARE) return 'wrong';
  return shareOf(grade) >= GOOD_SHARE ? 'right' : undefined;
}
