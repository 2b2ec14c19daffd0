import { onWatcherCleanup, watch } from 'vue';
import { isDatabaseLost } from '@/platform/database';
import { dismiss, pin } from '@/ui/notices';
import { t } from '../messages';

export const reload = (): void => location.reload();

/** An installed app has no reload button of its own. */
export function offerReloadWhileDatabaseIsLost(): void {
  watch(isDatabaseLost, (isLost) => {
    if (!isLost) return;
    const offer = pin(t('lost.offer'), { label: t('lost.reload'), run: reload });
    onWatcherCleanup(() => dismiss(offer));
  });
}
