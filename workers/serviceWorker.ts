import { clientsClaim } from 'workbox-core';
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { INBOX } from '@/core/lib/inbox';
import { putInInbox } from './offline/inbox';

declare const self: ServiceWorkerGlobalScope;

const FILES_AT_ONCE = 4;
const TRIES_PER_FILE = 8;
const failures = new WeakMap<Request, number>();

/** Each entry carries its file's digest, so the browser refuses whatever else the host sends. */
const precache: PrecacheController = new PrecacheController({
  plugins: [
    {
      async handlerDidError({ request, event }) {
        // The file has left the cache, and the host may have a newer one. It is passed on, not kept.
        if (event.type !== 'install') return fetch(request);
        const failed = (failures.get(request) ?? 0) + 1;
        failures.set(request, failed);
        return failed < TRIES_PER_FILE ? precache.strategy.handle({ request, event }) : undefined;
      },
    },
  ],
});
precache.addToCacheList(self.__WB_MANIFEST);

/** Workbox's own install fetches one file at a time, and so waits a round trip for each. */
async function install(event: ExtendableEvent): Promise<void> {
  const waiting = precache.getURLsToCacheKeys().entries();
  async function fetchInTurn(): Promise<void> {
    for (const [url, cacheKey] of waiting) {
      const integrity = precache.getIntegrityForCacheKey(cacheKey);
      const request = new Request(url, { integrity, cache: 'reload' });
      await Promise.all(precache.strategy.handleAll({ request, event, params: { cacheKey } }));
    }
  }
  await Promise.all(Array.from({ length: FILES_AT_ONCE }, fetchInTurn));
}

async function activate(event: ExtendableEvent): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window' });
  // One tab takes the update. Any other goes on with its own version, and needs that one's files.
  if (tabs.length <= 1) await precache.activate(event);
  // Earlier versions kept the dictionaries in a cache of their own.
  await caches.delete('tetradio-dictionaries');
}

self.addEventListener('install', (event) => event.waitUntil(install(event)));
self.addEventListener('activate', (event) => event.waitUntil(activate(event)));
self.addEventListener('message', ({ data }) => {
  if ((data as { type?: string } | null)?.type === 'SKIP_WAITING') void self.skipWaiting();
});
// This lets the very first visit go offline without a reload.
clientsClaim();

// Some hosts add a comment or a script to every page, so the page is kept from its copy as text.
registerRoute(
  ({ url }) => (url.origin + url.pathname).replace(/index\.html$/, '') === self.registration.scope,
  async ({ request }) => {
    const copy = await precache.matchPrecache('index.txt');
    if (!copy) return fetch(request);
    const headers = new Headers(copy.headers);
    headers.set('content-type', 'text/html; charset=utf-8');
    return new Response(copy.body, { headers });
  },
);

// A messenger may add a query to the app's address. The files are the same.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] }));

// What is left are the files of an earlier version, whose names tell their contents.
registerRoute(
  ({ url }) => url.href.startsWith(`${self.registration.scope}assets/`),
  async ({ request }) => (await caches.match(request, { ignoreSearch: true })) ?? fetch(request),
);

registerRoute(
  ({ url }) => url.href === self.registration.scope + INBOX.action,
  async ({ request }) => {
    // If it can't be kept, the page finds the inbox empty and says so.
    await putInInbox(request).catch(() => undefined);
    return Response.redirect(`${self.registration.scope}#/lists/in`, 303);
  },
  'POST',
);
