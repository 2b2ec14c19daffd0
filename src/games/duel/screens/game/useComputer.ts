import { promiseTimeout, usePreferredReducedMotion } from '@vueuse/core';
import type { Result } from '@/core/lib/result';
import { useJob, type JobContext } from '@/platform/useJob';
import type { Move, Placement } from '../../rules/record';

type Search = (job: JobContext) => Promise<Result<Placement | null, unknown>>;

/** Long enough for the player's own word to be written in first. */
const PAUSE_MS = { 'no-preference': 1100, reduce: 250 };

/** Plays the computer's move whenever `search` gives a way to find one. */
export function useComputer(search: () => Search | null, play: (move: Move) => void) {
  const motion = usePreferredReducedMotion();
  return useJob(
    async (find: Search, job) =>
      (await Promise.all([find(job), promiseTimeout(PAUSE_MS[motion.value])]))[0],
    {
      input: search,
      onDone: (found) =>
        play(found ? { word: found.word, row: found.row, col: found.col, dir: found.dir } : 'pass'),
    },
  );
}
