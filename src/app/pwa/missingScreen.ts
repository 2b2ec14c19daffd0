import { t as common } from '@/i18n/common';
import { t } from '../messages';
import { notify } from '@/ui/notices';
import { isOutdated } from './serviceWorker';

/**
 * Taking an update in one tab removes the chunks that an older tab has yet to load, so that tab
 * reloads into the new version. Any other failure waits for the player, or it could loop.
 */
export function recoverFromMissingScreen(href: string): void {
  function reloadThere(): void {
    history.pushState(null, '', href);
    location.reload();
  }
  if (isOutdated.value) reloadThere();
  else notify(t('screenFailed'), { label: common('retry'), run: reloadThere });
}
