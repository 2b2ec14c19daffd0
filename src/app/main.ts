import { createApp } from 'vue';
import AppShell from './AppShell.vue';
import { applyAppearance } from './appearance';
import { listenForInstallOffer } from './pwa/install';
import { startServiceWorker } from './pwa/serviceWorker';
import { router } from './router';

applyAppearance();
listenForInstallOffer();
createApp(AppShell).use(router).mount('#app');
startServiceWorker();
