import type { ListsApi } from '@workers/lists';
import { proxy } from 'comlink';
import { computed, shallowRef } from 'vue';
import { fail, ok, type Result } from '@/core/lib/result';
import { useJob } from '@/platform/useJob';
import type { WorkerClient } from '@/platform/workerClient';
import type { Preview } from '@/core/importer/preview';
import type { Choices, Refusal } from '@/core/importer/reading';
import { withBracketsSettled } from '../proofreading';

/** A slow phone needs this long for the largest workbook. */
const READ_TIMEOUT_MS = 120_000;

interface Request {
  readonly file: Blob;
  readonly choices: Choices;
}

/** Reads a file in a worker, and again whenever the player chooses otherwise. */
export function useReading(file: Blob, worker: WorkerClient<ListsApi>) {
  const request = shallowRef<Request>({ file, choices: {} });
  /** The samples of the reader's own reading, which stay while the player tries them. */
  const samples = shallowRef<Preview['samples']>([]);

  const job = useJob(
    async (
      asked: Request,
      { signal, onProgress },
    ): Promise<Result<Preview, Refusal | 'unreadable' | 'failed'>> => {
      const answer = await worker.call(
        async (remote) => remote.read(asked.file, asked.choices, proxy(onProgress)),
        { signal, timeoutMs: READ_TIMEOUT_MS },
      );
      if (!answer.ok) return fail('failed');
      const read = answer.value;
      // An exported list is taken exactly as it was written.
      if (!read.ok || read.value.stamp) return read;
      return ok({ ...read.value, packed: await withBracketsSettled(read.value, worker) });
    },
    {
      input: () => request.value,
      onDone(preview) {
        if (preview.samples.length > 0) samples.value = preview.samples;
      },
    },
  );
  const choices = computed(() => job.value?.choices ?? request.value.choices);

  function ask(all: Choices, content = request.value.file): void {
    // A long reading would go on to its end, and keep the next one waiting.
    if (job.status === 'working') worker.stop();
    request.value = { file: content, choices: all };
  }

  /** Adds to the earlier choices, apart from those that were about another table. */
  function choose(changes: Choices): void {
    const { sheet, encoding, language } = choices.value;
    if (['sheet', 'encoding', 'separator'].some((key) => key in changes)) {
      samples.value = [];
      ask({ sheet, encoding, language: 'separator' in changes ? language : undefined, ...changes });
    } else ask({ ...choices.value, ...changes });
  }

  function chooseSample(sample: Choices): void {
    if (sample.encoding !== choices.value.encoding) samples.value = [];
    ask({ ...sample, language: choices.value.language });
  }

  function replaceText(text: string): void {
    samples.value = [];
    ask({ language: choices.value.language }, new Blob([text]));
  }

  return { job, choices, samples, choose, chooseSample, replaceText };
}
