import type { ListsApi } from '@workers/lists';
import ListsWorker from '@workers/lists?worker';
import { proxy } from 'comlink';
import { shallowRef, type Ref } from 'vue';
import { fail } from '@/lib/result';
import { useWorker } from '@/platform/useWorker';
import type { Preview } from '@/words/reader/preview';
import type { Choices, Refusal } from '@/words/reader/reading';

/** The largest workbook, on a slow phone. */
const READ_TIMEOUT_MS = 120_000;

export interface ReadingHandle {
  readonly preview: Ref<Preview | undefined>;
  readonly refusal: Ref<Refusal | 'unreadable' | 'failed' | undefined>;
  /** From 0 to 1 while the worker reads. */
  readonly progress: Ref<number | undefined>;
  /** Reads the file again, with these choices on top of the earlier ones. */
  readonly choose: (changes: Choices) => Promise<void>;
}

/** Reads a file in a worker. Leaving the component ends the worker, and so cancels. */
export function useReading(file: Blob): ReadingHandle {
  const reader = useWorker<ListsApi>(ListsWorker);
  const preview: ReadingHandle['preview'] = shallowRef();
  const refusal: ReadingHandle['refusal'] = shallowRef();
  const progress: ReadingHandle['progress'] = shallowRef();
  let choices: Choices = {};

  async function choose(changes: Choices): Promise<void> {
    // Another sheet or encoding is another table, with columns of its own.
    const isNewTable = 'sheet' in changes || 'encoding' in changes;
    const asked = (choices = isNewTable ? changes : { ...choices, ...changes });
    if (progress.value !== undefined) reader.stop();
    progress.value = 0;
    const onProgress = proxy((done: number) => {
      if (asked === choices && progress.value !== undefined) progress.value = done;
    });
    const answer = await reader.call(async (worker) => worker.read(file, asked, onProgress), {
      timeoutMs: READ_TIMEOUT_MS,
    });
    if (asked !== choices) return;
    const reading = answer.ok ? answer.value : fail('failed');
    progress.value = undefined;
    refusal.value = reading.ok ? undefined : reading.error;
    if (reading.ok) preview.value = reading.value;
  }

  void choose({});
  return { preview, refusal, progress, choose };
}
