import { createApp } from 'vue';
import AppShell from './AppShell.vue';
import { applyAppearance } from './appearance';
import { watchInstallation } from './pwa/install';
import { startServiceWorker } from './pwa/serviceWorker';
import { router } from './router';

applyAppearance();
watchInstallation();
createApp(AppShell).use(router).mount('#app');
startServiceWorker();
