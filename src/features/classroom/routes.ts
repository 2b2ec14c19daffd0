import type { RouteRecordRaw } from 'vue-router';

export const classRoutes: RouteRecordRaw[] = [
  { path: '/class', component: () => import('./ClassScreen.vue') },
  { path: '/class/key/:packed', component: () => import('./KeyScreen.vue') },
  {
    path: '/class/in/:codes(.*)',
    component: () => import('./add/ArrivalScreen.vue'),
    meta: { takesMany: true },
  },
];
