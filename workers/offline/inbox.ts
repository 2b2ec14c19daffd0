import { INBOX } from '@/core/lib/inbox';

/** Keeps the file or the text that the system's share sheet posts. */
export async function putInInbox(request: Request): Promise<void> {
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
