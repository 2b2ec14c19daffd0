import { clientsClaim } from 'workbox-core';
import { cleanupOutdatedCaches, precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { INBOX } from '@/lib/inbox';

declare const self: ServiceWorkerGlobalScope;

// A messenger may add a query to the app's address. The files are the same.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/.*/] });
cleanupOutdatedCaches();
// So that the very first visit can go offline without a reload.
clientsClaim();

self.addEventListener('message', ({ data }) => {
  if ((data as { type?: string } | null)?.type === 'SKIP_WAITING') void self.skipWaiting();
});

/** Keeps the file or the text that the system's share sheet posts. */
async function putInInbox(request: Request): Promise<void> {
  await caches.delete(INBOX.cache);
  const posted = await request.formData();
  const content = [INBOX.field, 'text', 'url']
    .map((field) => posted.get(field))
    .find((value) => (value instanceof File ? value.name : value));
  if (!content) return;
  const body = new FormData();
  body.set(INBOX.field, content);
  await (await caches.open(INBOX.cache)).put(INBOX.key, new Response(body));
}

registerRoute(
  ({ url }) => url.href === self.registration.scope + INBOX.action,
  async ({ request }) => {
    // If it can't be kept, the page finds the inbox empty and says so.
    await putInInbox(request).catch(() => undefined);
    return Response.redirect(`${self.registration.scope}#/lists/in`, 303);
  },
  'POST',
);
