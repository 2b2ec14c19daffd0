import { useEventListener } from '@vueuse/core';
import type { DictionaryApi } from '@workers/dictionary';
import DictionaryWorker from '@workers/dictionary?worker';
import type { Language } from '@/platform/i18n';
import { fail, ok, type Result } from '@/core/lib/result';
import { dictionaryFile, type DictionaryFault } from '@/platform/dictionaryFiles';
import { useJob, type JobContext } from '@/platform/useJob';
import { useWorker } from '@/platform/useWorker';
import type { WorkerFault } from '@/platform/workerClient';

/** Loads the dictionary of `language` whenever that is not null. */
export function useDictionary(language: () => Language | null) {
  const worker = useWorker<DictionaryApi>(DictionaryWorker);

  const file = useJob(
    async (wanted: Language, job): Promise<Result<Uint8Array, DictionaryFault>> => {
      const fetched = await dictionaryFile(wanted, job);
      if (!fetched.ok) return fetched;
      // An empty question has the worker unpack the file now, and not on the player's first word.
      const opened = await worker.call((remote) => remote.known(fetched.value, []), job);
      return opened.ok ? ok(fetched.value) : fail('failed');
    },
    { input: language },
  );
  useEventListener('online', () => file.fault === 'offline' && file.retry());

  /** Keeps the board forms that the dictionary has. */
  async function known(forms: string[], job?: JobContext): Promise<Result<string[], WorkerFault>> {
    const bytes = file.value;
    if (!bytes) return fail(file.fault ? 'failed' : 'cancelled');
    return worker.call((remote) => remote.known(bytes, forms), job);
  }

  return { file, known };
}
