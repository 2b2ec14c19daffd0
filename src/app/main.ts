import { createApp } from 'vue';
import { GAME_CARDS } from '@/kit/session/gameCard';
import { showPresses } from '@/ui/pressedLook';
import { shieldSecondTaps } from '@/ui/shields';
import AppShell from './AppShell.vue';
import { applyAppearance } from './appearance';
import { GAMES } from './games';
import { watchInstallation } from './pwa/install';
import { offerReloadWhileDatabaseIsLost } from './pwa/screenLoading';
import { startServiceWorker } from './pwa/serviceWorker';
import { router } from './router';

applyAppearance();
watchInstallation();
shieldSecondTaps();
showPresses();
offerReloadWhileDatabaseIsLost();
createApp(AppShell).provide(GAME_CARDS, GAMES).use(router).mount('#app');
startServiceWorker();

// A font that is first needed in the middle of a game would have the whole screen laid out twice.
const loadFonts = (): unknown =>
  Promise.allSettled(Array.from(document.fonts, (face) => face.load()));
router.isReady().then(loadFonts, loadFonts);
