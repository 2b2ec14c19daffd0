import { fail, ok, type Result } from '@/core/lib/result';
import { isIntact } from '@/core/lib/seal';

/** `offline`: the host could not be reached. `failed`: it sent something else. */
export type DictionaryFault = 'offline' | 'failed';

/** Fetches a dictionary from the offline copy, or from the host while there is none. */
export async function dictionaryFile(
  language: string,
  { signal }: { signal: AbortSignal },
): Promise<Result<Uint8Array, DictionaryFault>> {
  try {
    // The HTTP cache could hand a bad answer to every retry.
    const response = await fetch(`dictionaries/${language}.v1.bin`, { signal, cache: 'no-store' });
    const file = new Uint8Array(await response.arrayBuffer());
    return isIntact(file) ? ok(file) : fail('failed');
  } catch {
    return fail('offline');
  }
}
