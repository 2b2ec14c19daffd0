import { INBOX } from '@/core/lib/inbox';
import { fail, ok, type Result } from '@/core/lib/result';
import { packForLink, unpackFromLink } from '@/platform/linkPacking';
import { MOST_BYTES } from '@/core/words/limits';

export type IncomingFault = 'broken' | 'tooLarge' | 'nothing';

/** A link carries the very text of an exported list, so one reader serves both. */
export const routeOfExport = async (content: Blob): Promise<string> =>
  `/lists/in/${await packForLink(content)}`;

export async function fileFromLink(packed: string): Promise<Result<File, IncomingFault>> {
  const content = await unpackFromLink(packed, MOST_BYTES);
  return content.ok ? ok(new File([content.value], '')) : content;
}

/** What the service worker took from the share sheet. It waits there through a reload. */
export async function fileFromInbox(): Promise<Result<File, IncomingFault>> {
  try {
    const response = await caches.match(INBOX.key, { cacheName: INBOX.cache });
    const file = (await response?.formData())?.get(INBOX.field);
    if (!file) return fail('nothing');
    return ok(typeof file === 'string' ? new File([file], '') : file);
  } catch {
    return fail('nothing');
  }
}

export const emptyInbox = (): Promise<boolean> => caches.delete(INBOX.cache);
