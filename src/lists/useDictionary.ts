import type { DictionaryApi } from '@workers/dictionary';
import DictionaryWorker from '@workers/dictionary?worker';
import { onScopeDispose, shallowRef, watch, type Ref } from 'vue';
import type { Language } from '@/i18n';
import { fail, ok, type Result } from '@/lib/result';
import { dictionaryFile } from '@/platform/dictionaryFiles';
import type { WorkerFault } from '@/platform/workerClient';
import { useWorker } from '@/platform/useWorker';

type DictionaryStatus = 'idle' | 'fetching' | 'ready' | 'offline' | 'failed';

interface DictionaryAccess {
  readonly status: Readonly<Ref<DictionaryStatus>>;
  /** The share of the download that has arrived, from 0 to 1. */
  readonly progress: Readonly<Ref<number>>;
  /** Tries again after a failure or a cancel. */
  readonly retry: () => void;
  /** Gives up a download. */
  readonly cancel: () => void;
  /** Those of the board forms that the dictionary has. It waits for a download under way. */
  readonly known: (words: readonly string[]) => Promise<Result<string[], WorkerFault>>;
}

type Loaded = Result<Uint8Array, WorkerFault>;

/** Loads the dictionary of `language` whenever that is not null. */
export function useDictionary(language: Readonly<Ref<Language | null>>): DictionaryAccess {
  const worker = useWorker<DictionaryApi>(DictionaryWorker);
  const status = shallowRef<DictionaryStatus>('idle');
  const progress = shallowRef(0);
  let attempt = new AbortController();
  let loaded: Loaded | Promise<Loaded> = fail('cancelled');

  async function load(wanted: Language, signal: AbortSignal): Promise<Loaded> {
    function settle(outcome: DictionaryStatus, result: Loaded): Loaded {
      if (signal.aborted) return fail('cancelled');
      status.value = outcome;
      return result;
    }
    function onProgress(share: number): void {
      if (!signal.aborted) progress.value = share;
    }

    status.value = 'fetching';
    const file = await dictionaryFile(wanted, { signal, onProgress });
    if (!file.ok) return settle(file.error, fail('failed'));
    onProgress(1);
    // An empty question has the worker unpack the file now, and not on the player's first word.
    const opened = await worker.call((remote) => remote.known(file.value, []), { signal });
    return opened.ok ? settle('ready', ok(file.value)) : settle('failed', opened);
  }

  function reset(): void {
    attempt.abort();
    attempt = new AbortController();
    loaded = fail('cancelled');
    status.value = 'idle';
    progress.value = 0;
  }

  function restart(): void {
    reset();
    if (language.value) loaded = load(language.value, attempt.signal);
    else worker.stop();
  }

  function retry(): void {
    if (status.value !== 'fetching' && status.value !== 'ready') restart();
  }

  function cancel(): void {
    if (status.value === 'fetching') reset();
  }

  async function known(words: readonly string[]): Promise<Result<string[], WorkerFault>> {
    const { signal } = attempt;
    // A reactive array cannot be sent to a worker.
    const forms = [...words];
    const file = await loaded;
    return file.ok ? worker.call((remote) => remote.known(file.value, forms), { signal }) : file;
  }

  function resumeOnline(): void {
    if (status.value === 'offline') restart();
  }

  // At once, so that no word is judged by the previous language's dictionary.
  watch(language, restart, { immediate: true, flush: 'sync' });
  addEventListener('online', resumeOnline);
  onScopeDispose(() => {
    removeEventListener('online', resumeOnline);
    reset();
  });

  return { status, progress, retry, cancel, known };
}
