import type { MemoryApi } from '@workers/memory';
import MemoryWorker from '@workers/memory?worker';
import { computed, proxyRefs } from 'vue';
import { ok } from '@/core/lib/result';
import { directed } from '@/core/memory/homework';
import { studyDay } from '@/platform/today';
import { useJob } from '@/platform/useJob';
import { useWorker } from '@/platform/useWorker';
import type { PackedList } from '@/kit/lists/editions';
import type { Entry } from '@/core/words/entry';
import { readDigest } from './digest';
import { studyOf } from './today';
import { recall, standingOf, type Standing } from '@/core/memory/standing';

/** How far the current player has come with a list. If storage can't say, nothing is claimed. */
export function useProgress(list: () => PackedList | undefined) {
  const worker = useWorker<MemoryApi>(MemoryWorker);
  const reading = useJob(
    async ({ day, ...words }: PackedList & { day: number }, { signal }) => {
      // The worker starts while the log is read.
      const digest = readDigest();
      const counted = await worker.call(
        async (remote) => {
          const [read, study] = await Promise.all([digest, studyOf(words)]);
          if (!read.ok) return undefined;
          const memory = read.value.words;
          return {
            memory,
            list: directed(study),
            counts: await remote.progressOf(study, memory, day),
          };
        },
        { signal },
      );
      return ok(counted.ok ? counted.value : undefined);
    },
    {
      input() {
        const words = list();
        return words ? { ...words, day: studyDay.value } : null;
      },
    },
  );
  return proxyRefs({
    counts: computed(() => reading.lastValue?.counts),
    standingOf(entry: Entry): Standing | undefined {
      const read = reading.lastValue;
      return read && standingOf(recall(entry, read.list, read.memory));
    },
  });
}

export type ListProgress = ReturnType<typeof useProgress>;
