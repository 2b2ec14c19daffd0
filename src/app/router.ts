import { createRouter, createWebHashHistory, type RouteRecordRaw } from 'vue-router';
import { trimArrivingLinks } from '@/kit/links/ownLinks';
import { classRoutes } from '@/features/classroom/routes';
import { listRoutes } from '@/features/lists/routes';
import { announcement } from '@/ui/notices';
import { openQuestion } from '@/ui/questions';
import { closeTopSheet, isSheetOpen } from '@/ui/sheets';
import { GAMES } from './games';
import HomeScreen from './home/HomeScreen.vue';
import { openStorage } from './openStorage';
import { watchScreenLoading } from './pwa/screenLoading';

const gameRoutes = GAMES.flatMap(({ id, screens }) =>
  Object.entries(screens).map(([path, component]): RouteRecordRaw => ({
    path: path ? `/${id}/${path}` : `/${id}`,
    component,
  })),
);

trimArrivingLinks();
const history = createWebHashHistory();

export const router = createRouter({
  history,
  routes: [
    { path: '/', component: HomeScreen },
    ...gameRoutes,
    ...listRoutes,
    { path: '/print', component: () => import('@/features/print/PrintScreen.vue') },
    ...classRoutes,
    { path: '/projector', component: () => import('@/features/projector/ProjectorScreen.vue') },
    { path: '/games', component: () => import('./myGames/MyGamesScreen.vue') },
    { path: '/stats', component: () => import('./statistics/StatisticsScreen.vue') },
    { path: '/settings', component: () => import('./settings/SettingsScreen.vue') },
    { path: '/:unknown(.*)', redirect: '/' },
  ],
});

// The system's back button closes a sheet before it leaves a screen.
let backClosesSheet = false;
history.listen((_to, _from, { delta }) => {
  backClosesSheet = delta < 0 && isSheetOpen.value;
});
router.beforeEach(() => {
  if (!backClosesSheet) return true;
  backClosesSheet = false;
  closeTopSheet();
  return false;
});

// What a screen asked or announced goes with it. A link may arrive while a question is open.
router.afterEach((to, from, failure) => {
  if (failure || to.path === from.path) return;
  openQuestion.value?.answer(false);
  announcement.value = '';
});

// The router hears of a new address only once its first screen has loaded.
const followAddress = (): void => void router.replace(location.hash.slice(1));
addEventListener('hashchange', followAddress);
router.afterEach((_to, _from, failure) => {
  if (!failure) removeEventListener('hashchange', followAddress);
});

// Home draws at once, and reads when it can.
router.beforeEach((to) => (to.path === '/' ? undefined : openStorage()));

watchScreenLoading(router);
