import { onWatcherCleanup, shallowRef, watch } from 'vue';
import { START_LOCATION, type Router } from 'vue-router';
import { t as common } from '@/platform/messages';
import { dismiss, notify, pin } from '@/ui/notices';
import { isDatabaseLost } from '@/platform/database';
import { t } from '../messages';
import { isOutdated } from './serviceWorker';

/** The screen that the app was opened at did not load, so there is none to show. */
export const hasNoScreen = shallowRef(false);

/** Only a new page asks again for a module that has failed. */
function reloadAt(href: string): void {
  history.pushState(null, '', href);
  location.reload();
}

export function watchScreenLoading(router: Router): void {
  router.onError((_error, to, from) => {
    const retry = (): void => reloadAt(router.resolve(to).href);
    if (from === START_LOCATION) hasNoScreen.value = true;
    else if (isOutdated.value) retry();
    else notify(t('screenFailed'), { label: common('retry'), run: retry });
  });
  router.afterEach((to, from) => {
    hasNoScreen.value = false;
    // A tab left on an old version catches up as it leaves home, where nothing is under way.
    if (isOutdated.value && from.path === '/' && to.path !== '/') location.reload();
  });
}

export const reload = (): void => location.reload();

/** An installed app has no reload button of its own. */
export function offerReloadWhileDatabaseIsLost(): void {
  watch(isDatabaseLost, (isLost) => {
    if (!isLost) return;
    const offer = pin(t('lost.offer'), { label: t('lost.reload'), run: reload });
    onWatcherCleanup(() => dismiss(offer));
  });
}
