import { language } from '@/platform/i18n';
import type { Mark } from '@/core/marking/marking';
import { withoutMarks } from '@/core/marking/letters';
import { t } from './messages';

const MOST_SLIPS_NAMED = 2;

/** What a teacher would say of a wrong answer. */
export function remarkOn({ pieces }: Mark): string {
  const sounds = pieces.flatMap(({ slip, wanted }) =>
    slip === 'sound' ? withoutMarks(wanted) : [],
  );
  const named = pieces.flatMap(({ slip, wanted }) => {
    if (!slip) return [];
    const letters =
      slip === 'sound'
        ? new Intl.ListFormat(language.value).format(new Set(sounds))
        : wanted.trim();
    return t(`slip.${slip}`, { letters, letter: letters.charAt(0) });
  });
  const slips = [...new Set(named)];
  const isNear = named.length === 1 && pieces.every(({ slip }) => slip !== 'word');
  return [...(isNear ? [t('nearly')] : []), ...slips.slice(0, MOST_SLIPS_NAMED)].join(' ');
}
