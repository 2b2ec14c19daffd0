import { onScopeDispose, shallowRef, watch, type Ref } from 'vue';
import { language } from '@/i18n';
import type { WorkerFault } from '@/platform/workerClient';
import type { Puzzle } from '../../ai/coach/puzzle';
import { everydayWords, type Engine } from '../engine';

export interface PuzzleSearch {
  readonly found: Readonly<Ref<Puzzle | WorkerFault | 'searching'>>;
  readonly search: () => Promise<void>;
  readonly cancel: () => void;
}

/** Tries one seed after another, so that the same first seed gives the same puzzle everywhere. */
export function usePuzzleSearch(engine: Engine, firstSeed: () => number): PuzzleSearch {
  const found = shallowRef<Puzzle | WorkerFault | 'searching'>('searching');
  let job = new AbortController();

  async function search(): Promise<void> {
    job.abort();
    const ownJob = (job = new AbortController());
    found.value = 'searching';
    let spellings: string[] | undefined;
    for (let seed = firstSeed(); found.value === 'searching'; seed++) {
      const attempt = await engine.call(async (worker) => {
        spellings ??= await everydayWords(language.value);
        return worker.findPuzzle({ spellings, seed });
      }, ownJob);
      if (job !== ownJob) return;
      found.value = attempt.ok ? (attempt.value ?? 'searching') : attempt.error;
    }
  }

  const cancel = (): void => job.abort();
  watch([firstSeed, language], search, { immediate: true });
  onScopeDispose(cancel);
  return { found, search, cancel };
}
