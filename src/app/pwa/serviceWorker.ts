import { shallowRef } from 'vue';
import { notify } from '@/ui/notices';
import { t } from '../messages';

type OfflineStatus = 'unavailable' | 'preparing' | 'interrupted' | 'ready';

export const offlineStatus = shallowRef<OfflineStatus>('unavailable');
export const hasUpdate = shallowRef(false);
/** A newer version has taken over, at the request of this tab or of another. */
export const isOutdated = shallowRef(false);

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 300_000;

let retryMs = FIRST_RETRY_MS;
let retryTimer: ReturnType<typeof setTimeout> | undefined;
let offered: ServiceWorker | undefined;
let wantsUpdate = false;

export function takeUpdate(): void {
  wantsUpdate = true;
  if (offered?.state === 'installed') offered.postMessage({ type: 'SKIP_WAITING' });
  else location.reload();
}

function offerUpdate(waiting: ServiceWorker): void {
  if (waiting === offered) return;
  offered = waiting;
  hasUpdate.value = true;
  notify(t('update.offer'), { label: t('update.take'), run: takeUpdate });
}

function retryLater(): void {
  if (offlineStatus.value === 'preparing') offlineStatus.value = 'interrupted';
  clearTimeout(retryTimer);
  retryTimer = setTimeout(() => void fetchLatestVersion(), retryMs);
  retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
}

function follow(registration: ServiceWorkerRegistration): void {
  const { installing, waiting, active } = registration;
  if (waiting && active) offerUpdate(waiting);
  if (!installing) return;
  installing.onstatechange = () => {
    installing.onstatechange = null;
    if (installing.state === 'redundant') retryLater();
    else follow(registration);
  };
}

/** This registers every time, since a first install that fails takes its registration with it. */
async function fetchLatestVersion(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.register('serviceWorker.js');
    registration.onupdatefound = () => follow(registration);
    follow(registration);
    if (!registration.installing) await registration.update();
  } catch {
    // Once there is a whole copy, being offline is no fault.
    if (offlineStatus.value !== 'ready') retryLater();
  }
}

function watchForTakeover(container: ServiceWorkerContainer): void {
  let wasControlled = container.controller !== null;
  container.addEventListener('controllerchange', () => {
    if (wasControlled) isOutdated.value = hasUpdate.value = true;
    wasControlled = true;
    if (wantsUpdate) location.reload();
  });
}

export function startServiceWorker(): void {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  offlineStatus.value = 'preparing';
  // A service worker becomes active only once its precache is complete.
  void navigator.serviceWorker.ready.then(() => (offlineStatus.value = 'ready'));
  watchForTakeover(navigator.serviceWorker);
  // An installed app is rarely reloaded, so it also looks whenever it comes back into view.
  for (const event of ['load', 'online']) addEventListener(event, () => void fetchLatestVersion());
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) void fetchLatestVersion();
  });
}
