import type { ListsApi } from '@workers/lists';
import ListsWorker from '@workers/lists?worker';
import { proxy } from 'comlink';
import { computed } from 'vue';
import { fail } from '@/lib/result';
import { useJob } from '@/platform/useJob';
import { useWorker } from '@/platform/useWorker';
import type { Choices } from '@/words/reader/reading';

/** The largest workbook, on a slow phone. */
const READ_TIMEOUT_MS = 120_000;

/** Reads a file in a worker. Leaving the component ends the worker, and so cancels. */
export function useReading(file: Blob) {
  const reader = useWorker<ListsApi>(ListsWorker);
  let choices: Choices = {};

  const reading = useJob(async (asked: Choices, { onProgress }) => {
    const answer = await reader.call(
      async (worker) => worker.read(file, asked, proxy(onProgress)),
      {
        timeoutMs: READ_TIMEOUT_MS,
      },
    );
    return answer.ok ? answer.value : fail('failed');
  });

  /** Reads the file again, with these choices on top of the earlier ones. */
  function choose(changes: Choices): void {
    // Another sheet or encoding is another table, with columns of its own.
    const isNewTable = 'sheet' in changes || 'encoding' in changes;
    choices = isNewTable ? changes : { ...choices, ...changes };
    // The reading before could keep the worker for seconds.
    if (reading.status === 'working') reader.stop();
    void reading.run(choices);
  }

  choose({});
  return {
    preview: computed(() => reading.lastValue),
    refusal: computed(() => reading.fault),
    /** From 0 to 1 while the worker reads. */
    progress: computed(() => (reading.status === 'working' ? reading.progress : undefined)),
    choose,
  };
}
