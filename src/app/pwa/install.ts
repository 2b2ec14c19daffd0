import { shallowRef, watchEffect } from 'vue';
import { language } from '@/i18n';
import { offlineStatus } from './serviceWorker';

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** Chromium's install prompt, held until the player asks for it. */
export const installOffer = shallowRef<InstallOffer | null>(null);

const isInstalled = shallowRef(matchMedia('(display-mode: standalone)').matches);

/** An installed app fetches the dictionary for open play before it is needed. */
function fetchDictionaryOnceInstalled(): void {
  watchEffect(() => {
    const wanted = language.value;
    if (!isInstalled.value || offlineStatus.value !== 'ready') return;
    void import('@/platform/dictionaryFiles').then((files) => files.prefetchDictionary(wanted));
  });
}

export function watchInstallation(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installOffer.value = event as InstallOffer;
  });
  addEventListener('appinstalled', () => {
    installOffer.value = null;
    isInstalled.value = true;
  });
  fetchDictionaryOnceInstalled();
}

export function promptToInstall(): void {
  void installOffer.value?.prompt();
  installOffer.value = null;
}
