import type { Router } from 'vue-router';

/** Whether a screen answers to this route. An unknown one only redirects home. */
const isOwnRoute = (router: Router, route: string): boolean =>
  router.resolve(route).matched.some((record) => !record.redirect);

/** The route of a Tetradio link in a text. Its host is never visited, so any copy's links work. */
export function routeOfLink(router: Router, text: string): string | undefined {
  const route = /https?:\/\/[^\s#]{1,300}#(\/[\w/?=&.~%-]*[\w-])/.exec(text)?.[1];
  return route && isOwnRoute(router, route) ? route : undefined;
}
