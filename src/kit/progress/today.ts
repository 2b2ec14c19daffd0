import type { MemoryApi, PackedStudy } from '@workers/memory';
import MemoryWorker from '@workers/memory?worker';
import { proxy } from 'comlink';
import { fail, ok, type Result } from '@/core/lib/result';
import type { Today } from '@/core/memory/today';
import { firstThemeId } from '@/kit/lists/builtInLists';
import { currentListId, retiredIds } from '@/kit/lists/currentList';
import { editionOf, type PackedList } from '@/kit/lists/editions';
import { loadPackedList } from '@/kit/lists/library';
import { readHomework } from '@/kit/results/homework';
import { freshSeed } from '@/platform/entropy';
import { language } from '@/platform/i18n';
import { MS_PER_DAY, studyDayOf } from '@/platform/today';
import { createWorkerClient } from '@/platform/workerClient';
import { readDigest } from './digest';

/** A list with the homework that was set on it. It throws if storage fails. */
export async function studyOf(list: PackedList): Promise<PackedStudy> {
  const { id, identity, packed, settings } = list;
  const homework = await readHomework(identity);
  if (!homework.ok) throw new Error(homework.error);
  const testDate = homework.value?.testDate;
  return {
    packed,
    language: list.language,
    settings,
    source: { id, edition: editionOf(list) },
    homework: homework.value,
    testDay: testDate ? Date.parse(testDate) / MS_PER_DAY : undefined,
  };
}

/** A list that can't be read fails the whole agenda, which would otherwise call the day done. */
async function loadStudy(id: string): Promise<PackedStudy | undefined> {
  const list = await loadPackedList(id);
  if (!list.ok && list.error !== 'missing') throw new Error(list.error);
  return list.ok ? studyOf(list.value) : undefined;
}

const listOf = async (given?: PackedList | string): ReturnType<typeof loadPackedList> =>
  typeof given === 'object'
    ? ok(given)
    : loadPackedList(given ?? (await currentListId()) ?? firstThemeId(language.value));

interface TodaysWords extends Today {
  readonly list: PackedList;
  readonly testDay?: number;
  /** The days on which the player has practised. */
  readonly practised: ReadonlySet<number>;
}

/**
 * The current player's next words, across all lists and ready to ask. They are built round the
 * given list or id, or else the current one, or else the first theme. Only an empty list gives none.
 */
export async function readToday(
  given?: PackedList | string,
  { signal, wantsFullRound }: { signal?: AbortSignal; wantsFullRound?: boolean } = {},
): Promise<Result<TodaysWords, 'failed'>> {
  const worker = createWorkerClient<MemoryApi>(() => new MemoryWorker());
  // The worker starts while storage is read.
  const dealt = await worker.call(
    async (remote) => {
      const [list, digest] = await Promise.all([listOf(given), readDigest()]);
      if (!list.ok || !digest.ok) return undefined;
      const { words: memory, practised } = digest.value;
      const study = await studyOf(list.value);
      const pupil = {
        memory,
        today: studyDayOf(Date.now()),
        retired: retiredIds(),
        wantsFullRound,
      };
      const today = await remote.dealToday(study, pupil, proxy(loadStudy), freshSeed());
      return { ...today, list: list.value, testDay: study.testDay, practised };
    },
    { signal, timeoutMs: 60_000 },
  );
  worker.stop();
  return dealt.ok && dealt.value ? ok(dealt.value) : fail('failed');
}
