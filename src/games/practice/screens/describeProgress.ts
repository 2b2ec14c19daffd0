import type { Progress } from '@/core/memory/progress';
import { t } from '../messages';

function outlook({ total, known, due, fresh }: Progress): string {
  if (due > 0) return t('outlook.due', { count: due });
  if (fresh > 0) return t('outlook.fresh', { count: fresh });
  return t(known < total ? 'outlook.tomorrow' : 'outlook.known');
}

/** No word is known on its first day, so until one is, the work so far is what counts. */
export function describeProgress(progress: Progress): string {
  const { known, learning, total } = progress;
  if (known + learning === 0) return outlook(progress);
  const sofar =
    known > 0 ? t('sofar.known', { known, total }) : t('sofar.learning', { learning, total });
  return `${sofar} ${outlook(progress)}`;
}
