import type { LocationQuery } from 'vue-router';
import { DIFFICULTIES, type Difficulty } from '../../ai/coach/difficulty';
import type { Mistake } from './mistakes';

export type PuzzleChoice =
  | { readonly kind: 'daily'; readonly day: number }
  | { readonly kind: 'other'; readonly seed: number; readonly difficulty: Difficulty | undefined }
  | ({ readonly kind: 'mistake' } & Mistake);

const wholeNumber = (text: unknown): number | undefined =>
  typeof text === 'string' && /^\d{1,10}$/.test(text) ? Number(text) : undefined;

/** `?game=&move=`, `?seed=&level=` or `?day=`. With none of them, or a day to come, it is today's. */
export function choiceOf(query: LocationQuery, today: number): PuzzleChoice {
  const [move, seed, day = today] = [query.move, query.seed, query.day].map(wholeNumber);
  if (typeof query.game === 'string' && move !== undefined)
    return { kind: 'mistake', game: query.game, move };
  if (seed === undefined) return { kind: 'daily', day: Math.min(day, today) };
  return { kind: 'other', seed, difficulty: DIFFICULTIES.find((each) => each === query.level) };
}
