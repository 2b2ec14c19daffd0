import type { Progress } from '@/core/memory/progress';
import type { Today } from '@/core/memory/today';
import { language } from '@/platform/i18n';
import { MS_PER_DAY, today } from '@/platform/today';
import { t } from '../messages';

/** What the next round asks. */
export function describeToday({ words, earlier, isDone }: Today, hasPractised: boolean): string {
  if (isDone) return t('today.done');
  const own = words.length - earlier;
  const which = earlier === 0 ? 'own' : own === 0 ? 'earlier' : 'both';
  return t(hasPractised ? 'today.more' : 'today.first', {
    words: t(`today.${which}`, { own, earlier }),
  });
}

/** No word is known on its first day, so until one is, the work so far is what counts. */
export const describeProgress = ({ known, learning, total }: Progress): string =>
  known === 0 && learning > 0
    ? t('sofar.learning', { learning, total })
    : t('sofar.known', { known, total });

/** A test that is over is not mentioned. */
export function describeTest(day = -Infinity): string | undefined {
  const days = day - today.value;
  if (days < 0) return undefined;
  const date = new Date(day * MS_PER_DAY);
  if (days < 7)
    return t('testDay.near', { day: ['today', 'tomorrow'][days] ?? String(date.getUTCDay()) });
  const format = { day: 'numeric', month: 'short', timeZone: 'UTC' } as const;
  return t('testDay.far', { date: date.toLocaleDateString(language.value, format) });
}
