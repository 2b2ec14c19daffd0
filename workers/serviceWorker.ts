import { clientsClaim } from 'workbox-core';
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { INBOX } from '@/core/lib/inbox';
import { putInInbox } from './offline/inbox';
import { holdsForeignPages } from './offline/spoiltCopy';

declare const self: ServiceWorkerGlobalScope;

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

let isHealing = false;

async function install(event: ExtendableEvent): Promise<void> {
  await precache.install(event);
  isHealing = await holdsForeignPages(precache.strategy.cacheName);
  // A spoilt copy may never get as far as offering the update.
  if (isHealing) await self.skipWaiting();
}

/** The same address with only its hash would not be loaded again. */
function reload(tab: WindowClient): void {
  const address = Object.assign(new URL(tab.url), { search: String(Date.now()) });
  tab.navigate(address).catch(() => undefined);
}

async function activate(event: ExtendableEvent): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window' });
  // One tab takes the update. Any other goes on with its own version, and needs that one's files.
  if (isHealing || tabs.length <= 1) await precache.activate(event);
  // Where earlier versions kept the dictionaries.
  await caches.delete('tetradio-dictionaries');
  if (isHealing) tabs.forEach(reload);
}

self.addEventListener('install', (event) => event.waitUntil(install(event)));
self.addEventListener('activate', (event) => event.waitUntil(activate(event)));
self.addEventListener('message', ({ data }) => {
  if ((data as { type?: string } | null)?.type === 'SKIP_WAITING') void self.skipWaiting();
});
// So that the very first visit can go offline without a reload.
clientsClaim();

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
