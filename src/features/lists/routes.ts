import type { RouteRecordRaw } from 'vue-router';

export const listRoutes: RouteRecordRaw[] = [
  { path: '/lists', component: () => import('./LibraryScreen.vue') },
  // A list in a link, or without `packed` whatever came through the system's share sheet.
  {
    path: '/lists/in/:packed?',
    component: () => import('./IncomingScreen.vue'),
    props: true,
  },
  { path: '/lists/:id', component: () => import('./ListScreen.vue'), props: true },
];
