import type { ListsApi } from '@workers/lists';
import { proxy } from 'comlink';
import { computed, shallowRef } from 'vue';
import { correctionsOf } from '@/core/importer/corrections';
import type { Preview } from '@/core/importer/preview';
import type { Choices, PageLine, Refusal, Role } from '@/core/importer/reading';
import { fail, ok, type Result } from '@/core/lib/result';
import { useJob } from '@/platform/useJob';
import type { WorkerClient } from '@/platform/workerClient';
import { withBracketsSettled } from '../proofreading';

/** A slow phone needs this long for the largest workbook. */
const READ_TIMEOUT_MS = 120_000;
/** A smaller file is read again sooner than a new worker starts. */
const SLOW_BYTES = 200_000;

interface Request {
  readonly file: Blob;
  readonly choices: Choices;
  /** The tap that made this request, if it reached other lines too. */
  readonly tap?: readonly [line: PageLine, piece: number, role: Role];
}

/** Reads a file in a worker, and again whenever the player corrects it. Each step can be undone. */
export function useReading(file: Blob, worker: WorkerClient<ListsApi>) {
  const first: Request = { file, choices: {} };
  const steps = shallowRef<readonly Request[]>([]);
  const request = computed(() => steps.value.at(-1) ?? first);
  const choices = computed(() => request.value.choices);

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
    { input: () => request.value },
  );

  function go(next: readonly Request[]): void {
    // A long reading would go on to its end, and keep the next one waiting.
    if (job.status === 'working' && request.value.file.size > SLOW_BYTES) worker.stop();
    steps.value = next;
  }

  const ask = (next: Partial<Request>): void =>
    go([...steps.value, { file: request.value.file, choices: choices.value, ...next }]);

  /** Adds to the earlier choices, apart from corrections of lines that will now be cut otherwise. */
  function choose(changes: Choices): void {
    const isRecut = ['sheet', 'encoding', 'separator', 'mode'].some((key) => key in changes);
    ask({ choices: { ...choices.value, ...(isRecut && { corrections: [] }), ...changes } });
  }

  function correct(line: PageLine, piece: number, role: Role, isAlone = false): void {
    const corrections = [
      ...(choices.value.corrections ?? []),
      ...correctionsOf(line, piece, role, isAlone),
    ];
    ask({
      choices: { ...choices.value, corrections },
      tap: isAlone ? undefined : [line, piece, role],
    });
  }

  const undo = (): void => go(steps.value.slice(0, -1));

  function keepToLine(): void {
    const { tap } = request.value;
    if (!tap) return;
    undo();
    correct(...tap, true);
  }

  /** Picks a word of a running text, or lets it go. */
  function pick(word: string): void {
    const suggested = job.lastValue?.page.flatMap(({ pieces, roles }) =>
      pieces.filter((_, at) => roles[at] === 'word').map((each) => each.toLowerCase()),
    );
    const picked = new Set(choices.value.picked ?? suggested);
    if (!picked.delete(word.toLowerCase())) picked.add(word.toLowerCase());
    choose({ picked: [...picked] });
  }

  /** A worker remembers that a library failed to load, so a new one tries again. */
  function retry(): void {
    worker.stop();
    job.retry();
  }

  return {
    job,
    choices,
    canUndo: computed(() => steps.value.length > 0),
    canKeepToLine: computed(() => !!request.value.tap),
    choose,
    correct,
    keepToLine,
    pick,
    undo,
    retry,
    respell: (word: string, right: string): void =>
      choose({ respellings: [...(choices.value.respellings ?? []), [word, right]] }),
    replaceText: (text: string): void =>
      ask({ file: new Blob([text]), choices: { language: choices.value.language } }),
  };
}
