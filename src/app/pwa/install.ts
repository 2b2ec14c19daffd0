import { shallowRef } from 'vue';

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** Chromium's install prompt, held until the player asks for it. */
export const installOffer = shallowRef<InstallOffer | null>(null);

/** iOS has no prompt. Only there does `standalone` exist on a touch device, false until installed. */
export const installsByHand =
  'standalone' in navigator && navigator.standalone === false && navigator.maxTouchPoints > 0;

export function listenForInstallOffer(): void {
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
