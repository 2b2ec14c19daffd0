import { usePreferredReducedMotion } from '@vueuse/core';
import { shallowRef, watch, type Ref } from 'vue';
import type { Result } from '@/lib/result';
import type { WorkerFault } from '@/platform/workerClient';
import { watcherSignal } from '@/ui/watcherSignal';
import type { DuelState } from '../../rules/game';
import type { Move, Placement } from '../../rules/record';

export interface Computer {
  readonly status: Readonly<Ref<'idle' | 'thinking' | 'failed'>>;
  readonly retry: () => void;
}

type Search = (signal: AbortSignal) => Promise<Result<Placement | null, WorkerFault>>;

/** Long enough for the player's own word to be written in first. */
const PAUSE_MS = { 'no-preference': 1100, reduce: 250 };

/**
 * Answers whenever `searchFor` gives a search for the state. Any change of state, or the end of
 * the screen, drops the answer, so that a stale move never lands.
 */
export function useComputer(
  state: () => DuelState,
  searchFor: (state: DuelState) => Search | null,
  play: (move: Move) => void,
): Computer {
  const status = shallowRef<'idle' | 'thinking' | 'failed'>('idle');
  const retries = shallowRef(0);
  const motion = usePreferredReducedMotion();

  async function answer(search: Search, signal: AbortSignal): Promise<void> {
    const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS[motion.value]));
    const [found] = await Promise.all([search(signal), pause]);
    if (signal.aborted) return;
    if (!found.ok) status.value = 'failed';
    else if (!found.value) play('pass');
    else {
      const { word, row, col, dir } = found.value;
      play({ word, row, col, dir });
    }
  }

  watch(
    [state, retries],
    ([current]) => {
      const search = searchFor(current);
      status.value = search ? 'thinking' : 'idle';
      if (search) void answer(search, watcherSignal());
    },
    { immediate: true },
  );

  return { status, retry: () => (retries.value += 1) };
}
