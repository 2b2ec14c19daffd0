import { fail, ok, type Result } from '@/core/lib/result';
import type { StorageFault } from '@/platform/database';
import { MOST_BYTES } from '@/core/words/limits';
import { resultLinksIn, type LinkFault } from '@/kit/results/resultLink';
import { addResults } from './resultStore';
import type { TestResult } from '@/core/results/result';

/** What became of one link. */
export type Receipt =
  | { readonly kind: 'added' | 'known'; readonly result: TestResult }
  | { readonly kind: LinkFault; readonly result?: undefined; readonly context: string };

export type ReceivingFault = StorageFault | 'noLinks' | 'tooLarge' | 'unopened';

/** Keeps every sound result in a link, a chat, or a chat that was saved as a file. */
export async function receive(content: string | File): Promise<Result<Receipt[], ReceivingFault>> {
  const isText = typeof content === 'string';
  if ((isText ? content.length : content.size) > MOST_BYTES) return fail('tooLarge');
  const text = isText ? content : await content.text().catch(() => undefined);
  if (text === undefined) return fail('unopened');
  const links = await resultLinksIn(text);
  if (links.length === 0) return fail('noLinks');

  const results = links.flatMap(({ read }) => (read.ok ? read.value : []));
  const added = await addResults(results);
  if (!added.ok) return added;
  const fresh = new Set(results.filter((_, place) => added.value[place]));
  return ok(
    links.map(({ read, context }) =>
      read.ok
        ? { kind: fresh.has(read.value) ? 'added' : 'known', result: read.value }
        : { kind: read.error, context },
    ),
  );
}
