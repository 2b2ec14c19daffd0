import { registerSW } from 'virtual:pwa-register';
import { shallowRef } from 'vue';
import { t } from '../messages';
import { notify } from '@/ui/notices';

export const offlineStatus = shallowRef<'unavailable' | 'preparing' | 'ready'>('unavailable');
export const hasUpdate = shallowRef(false);
/** A newer version has taken over, at the request of this tab or of another. */
export const isOutdated = shallowRef(false);

let activateWaitingVersion: (() => Promise<void>) | undefined;
let wantsUpdate = false;

export function takeUpdate(): void {
  wantsUpdate = true;
  if (isOutdated.value) location.reload();
  else void activateWaitingVersion?.();
}

function offerUpdate(): void {
  hasUpdate.value = true;
  notify(t('update.offer'), { label: t('update.take'), run: takeUpdate });
}

function watchForTakeover(container: ServiceWorkerContainer): void {
  let wasControlled = container.controller !== null;
  container.addEventListener('controllerchange', () => {
    if (wasControlled) isOutdated.value = hasUpdate.value = true;
    wasControlled = true;
    if (wantsUpdate) location.reload();
  });
}

/** An installed app is rarely reloaded, so it looks for an update whenever it comes back into view. */
function checkOnResume(registration: ServiceWorkerRegistration): void {
  document.addEventListener('visibilitychange', () => {
    // Being offline is no fault.
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}

export function startServiceWorker(): void {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  offlineStatus.value = 'preparing';
  // A service worker becomes active only once its precache is complete.
  void navigator.serviceWorker.ready.then(() => (offlineStatus.value = 'ready'));
  watchForTakeover(navigator.serviceWorker);
  activateWaitingVersion = registerSW({
    onNeedRefresh: offerUpdate,
    // Without this, every open tab would be reloaded when one of them takes the update.
    onNeedReload: () => undefined,
    onRegisteredSW: (_url, registration) => registration && checkOnResume(registration),
    onRegisterError() {
      if (offlineStatus.value === 'preparing') offlineStatus.value = 'unavailable';
    },
  });
}
