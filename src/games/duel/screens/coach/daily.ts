import { formatDate, type Language } from '@/platform/i18n';
import type { Answer } from '@/core/lib/answer';
import { dayOf, MS_PER_DAY } from '@/platform/today';
import type { LogEvent } from '@/kit/players/log';

/** A puzzle takes the first seed from its own that gives one, so days lie far enough apart never to share. */
const SEEDS_PER_DAY = 10_000;

export const seedOfDay = (day: number): number => day * SEEDS_PER_DAY;

export const dateOfDay = (day: number): string => formatDate(day * MS_PER_DAY, 'UTC');

export const DAILY_SOURCE = 'duel/daily';

/** A day's puzzle in the player's log. Each language has its own. */
export const dailyPuzzle = (day: number, language: Language): Omit<Answer, 'result'> => ({
  source: DAILY_SOURCE,
  subject: `day/${language}/${day}`,
  step: 'solve',
});

/** Gives the days whose puzzle was solved on the day itself, in either language. */
export const daysSolvedInTime = (log: readonly LogEvent[]): Set<number> =>
  new Set(
    log
      .filter(
        ({ result, subject, time }) => result === 'right' && subject.endsWith(`/${dayOf(time)}`),
      )
      .map(({ time }) => dayOf(time)),
  );
