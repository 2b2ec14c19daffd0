import type { Router } from 'vue-router';

/** No route ends in punctuation. In an address, marks such as » and … arrive percent-encoded. */
const TRAILING_PUNCTUATION = /(?:[.,;:!?)\]}>'"*~]|%[\dA-F]{2}){1,30}$/i;

/** A link at the end of a sentence or in brackets tends to take the marks after it along. */
const trimmed = (route: string): string => route.replace(TRAILING_PUNCTUATION, '');

/** Trims the address now and whenever it changes. Call it before the router starts to listen. */
export function trimArrivingLinks(): void {
  function trim(): void {
    const hash = trimmed(location.hash);
    if (hash !== location.hash) history.replaceState(history.state, '', hash);
  }
  trim();
  addEventListener('popstate', trim);
}

/** Whether a screen answers to this route. An unknown one only redirects home. */
const isOwnRoute = (router: Router, route: string): boolean =>
  router.resolve(route).matched.some((record) => !record.redirect);

const LINK = /https?:\/\/[^\s#]{1,300}#(\/\w[\w/?=&.~%-]*)/g;

/** Messenger and Outlook put a link, percent-encoded, into the query of one of their own. */
const WRAPPED = /=(https?[^\s&#]{1,900}?%(?:25){0,3}23[^\s&]*)/g;

const unwrapped = (text: string): string =>
  text.replace(WRAPPED, (_, link: string) =>
    unwrapped(` ${new URLSearchParams(`link=${link}`).get('link') ?? ''} `),
  );

/**
 * Finds the route of the first Tetradio link in a text. Its host is never visited, so any copy's
 * links work. Links for a screen that `takesMany` come first, and are joined so that none is lost.
 */
export function routeOfLink(router: Router, text: string): string | undefined {
  const routes = Array.from(unwrapped(text).matchAll(LINK), ([, found = '']) => trimmed(found));
  const many = routes.filter((each) => router.resolve(each).meta.takesMany);
  const route = many.length > 0 ? many.join('') : routes[0];
  return route && isOwnRoute(router, route) ? route : undefined;
}
