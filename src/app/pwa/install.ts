import { shallowRef } from 'vue';

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** Chromium's install prompt, held until the player asks for it. */
export const installOffer = shallowRef<InstallOffer | null>(null);

export function watchInstallation(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installOffer.value = event as InstallOffer;
  });
  addEventListener('appinstalled', () => (installOffer.value = null));
}

export function promptToInstall(): void {
  void installOffer.value?.prompt();
  installOffer.value = null;
}
