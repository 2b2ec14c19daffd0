import * as v from 'valibot';
import { LANGUAGES, type Language } from '@/i18n';
import { preference } from '@/platform/preferences';

const MS_PER_DAY = 86_400_000;
/** A puzzle takes the first seed from its own that gives one, so days lie far enough apart never to share. */
const SEEDS_PER_DAY = 10_000;

/** The days from 1970 to today's date by the player's own calendar. */
export function today(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / MS_PER_DAY;
}

export const seedOfDay = (day: number): number => day * SEEDS_PER_DAY;

export const dateOfDay = (day: number, language: Language): string =>
  new Date(day * MS_PER_DAY).toLocaleDateString(language, { timeZone: 'UTC', dateStyle: 'medium' });

const attemptsSchema = v.object({
  day: v.number(),
  failures: v.pipe(v.number(), v.integer(), v.minValue(0)),
  sawAnswer: v.boolean(),
  isSolved: v.boolean(),
});

export type Attempts = v.InferOutput<typeof attemptsSchema>;

export const noAttempts = (day: number): Attempts => ({
  day,
  failures: 0,
  sawAnswer: false,
  isSolved: false,
});

/** How the latest daily puzzle went, in each language. */
export const dailyAttempts = preference(
  'duel.daily',
  v.record(v.picklist(LANGUAGES), attemptsSchema),
  {},
);

/** Such as 🟥🟥🟩, which gives nothing of the puzzle away. */
export const marksOf = ({ failures, sawAnswer }: Attempts): string =>
  '🟥'.repeat(Math.min(failures, 20)) + (sawAnswer ? '💡' : '🟩');
