import { useEventListener } from '@vueuse/core';
import type { TilesApi } from '@workers/tiles';
import TilesWorker from '@workers/tiles?worker';
import type { Remote } from 'comlink';
import { computed, proxyRefs } from 'vue';
import { fail, ok, type Result } from '@/core/lib/result';
import { sealOf } from '@/core/lib/seal';
import { everydayListId, loadPackedList } from '@/kit/lists/library';
import { dictionaryFile, type DictionaryFault } from '@/platform/dictionaryFiles';
import { useJob, type JobContext } from '@/platform/useJob';
import { useWorker } from '@/platform/useWorker';
import type { WorkerFault } from '@/platform/workerClient';
import type { WordSource } from '../ai/wordSource';
import type { TilesRecord } from '../rules/record';

/** A list needs this many entries to be a dictionary. */
export const FEWEST_WORDS = 5000;
/** Not every entry fits a board, and Greek spellings that differ by an accent are one word there. */
const FEWEST_PLAYABLE = FEWEST_WORDS / 5;

type Wanted = Pick<TilesRecord, 'language' | 'listId'>;
type Fault = DictionaryFault | 'missing';

async function loadWords(
  { language, listId }: Wanted,
  job: JobContext,
): Promise<Result<Pick<WordSource, 'id' | 'words'>, Fault>> {
  if (listId === undefined) {
    const file = await dictionaryFile(language, job);
    return file.ok ? ok({ id: String(sealOf(file.value)), words: file.value }) : file;
  }
  const list = await loadPackedList(listId);
  if (!list.ok) return fail(list.error === 'missing' ? 'missing' : 'failed');
  const { packed, revision } = list.value;
  const words = { packed, language: list.value.language };
  return ok({ id: `${language}/${listId}/${revision}`, words });
}

/** The worker, with the dictionary of the game on the screen. */
export function useEngine(record: () => Wanted | undefined) {
  const worker = useWorker<TilesApi>(TilesWorker);

  // A move makes a new record, which must not load the dictionary again.
  const wanted = computed<Wanted | null>((before) => {
    const now = record();
    if (!now) return null;
    return before?.language === now.language && before.listId === now.listId ? before : now;
  });

  async function open(
    given: Wanted,
    job: JobContext,
  ): Promise<Result<{ source: WordSource; twoLetterWords: string[] }, Fault>> {
    const { language } = given;
    const [words, everyday] = await Promise.all([
      loadWords(given, job),
      loadPackedList(everydayListId(language)),
    ]);
    if (!words.ok) return words;
    if (!everyday.ok) return fail('offline');
    const { packed } = everyday.value;
    const source = { ...words.value, language, everyday: { packed, language } };
    const opened = await worker.call((remote) => remote.open(source), job);
    if (!opened.ok) return fail('failed');
    const { size, twoLetterWords } = opened.value;
    return size < FEWEST_PLAYABLE ? fail('missing') : ok({ source, twoLetterWords });
  }

  const loading = useJob(open, { input: () => wanted.value });
  useEventListener('online', () => loading.fault === 'offline' && loading.retry());

  return proxyRefs({
    loading,
    isReady: computed(() => loading.status === 'done'),
    async ask<Value>(
      question: (remote: Remote<TilesApi>, source: WordSource) => Promise<Value>,
      job: JobContext,
    ): Promise<Result<Value, WorkerFault>> {
      const source = loading.value?.source;
      return source ? worker.call((remote) => question(remote, source), job) : fail('failed');
    },
  });
}

export type EngineClient = ReturnType<typeof useEngine>;
