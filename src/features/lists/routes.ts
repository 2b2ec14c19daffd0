import type { RouteRecordRaw } from 'vue-router';

export const listRoutes: RouteRecordRaw[] = [
  { path: '/lists', component: () => import('./LibraryScreen.vue') },
  // This takes a list in a link, homework, or whatever came through the system's share sheet.
  { path: '/lists/in/:packed?', component: () => import('./IncomingScreen.vue') },
  { path: '/lists/:id', component: () => import('./ListScreen.vue'), props: true },
];
