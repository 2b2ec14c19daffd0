import { fail, ok, type Result } from '@/core/lib/result';
import type { TestResult } from '@/core/results/result';
import { chatText } from '@/kit/links/chatText';
import { resultLinksIn, type LinkFault } from '@/kit/results/resultLink';
import { readSecretKeys } from '@/kit/results/teacherKeys';
import type { StorageFault } from '@/platform/database';
import { addResults, type Addition } from '@/kit/results/resultStore';
import { matchByName } from './roster/editing';

/** What became of one link. */
export type Receipt =
  | { readonly kind: Addition; readonly result: TestResult }
  | { readonly kind: LinkFault; readonly result?: undefined; readonly context: string };

export type ReceivingFault = StorageFault | 'noLinks' | 'tooLarge' | 'unopened';

/** Stores every readable result in a link, a chat, or a chat that was saved as a file. */
export async function receive(content: string | File): Promise<Result<Receipt[], ReceivingFault>> {
  const [text, keys] = await Promise.all([chatText(content), readSecretKeys()]);
  if (!text.ok) return text;
  if (!keys.ok) return keys;
  const links = await resultLinksIn(text.value, keys.value);
  if (links.length === 0) return fail('noLinks');

  const results = links.flatMap(({ read }) => (read.ok ? read.value : []));
  const added = await addResults(results);
  if (!added.ok) return added;
  // A result that can't be matched now is kept, and Class asks whose it is.
  if (added.value.includes('added')) await matchByName();
  const additions = new Map(results.map((result, place) => [result, added.value[place]]));
  return ok(
    links.map(({ read, context }) =>
      read.ok
        ? { kind: additions.get(read.value) ?? 'known', result: read.value }
        : { kind: read.error, context },
    ),
  );
}
