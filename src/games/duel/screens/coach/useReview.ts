import { computed, shallowRef } from 'vue';
import { ok } from '@/lib/result';
import { AT_ONCE, useJob } from '@/platform/useJob';
import { graded, type GradedMove } from '../../ai/coach/grades';
import type { Match } from '../../rules/match';
import { historyOf, type DuelState, type Turn } from '../../rules/turns';
import { useEngine } from '../engine';

export interface ReviewedMove {
  readonly before: DuelState;
  readonly after: DuelState;
  readonly turn: Turn;
  /** Undefined until the engine gets to it; null if there was no word to play. */
  readonly analysis: GradedMove | null | undefined;
}

/** Analyses a game one move at a time: the selected move first, then from the end, where it is quickest. */
export function useReview(match: Match) {
  const engine = useEngine();
  const history = historyOf(match);
  const steps = history.flatMap((before, index) => {
    const after = history[index + 1];
    const turn = after?.turns.at(-1);
    return after && turn ? { before, after, turn } : [];
  });
  const analyses = shallowRef<ReadonlyMap<number, GradedMove | null>>(new Map());
  const selected = shallowRef(0);
  const isDue = (index: number): boolean => !analyses.value.has(index);

  const analysing = useJob(async (_, job) => {
    for (;;) {
      const index = isDue(selected.value)
        ? selected.value
        : steps.findLastIndex((_, each) => isDue(each));
      const step = steps[index];
      if (!step) return ok(undefined);
      const { before, turn } = step;
      const review = await engine.call(
        (worker) => worker.reviewMove(before.position, turn.move),
        job,
      );
      if (!review.ok) return review;
      const analysis = review.value && graded(review.value, before, match.seat);
      analyses.value = new Map(analyses.value).set(index, analysis);
    }
  }, AT_ONCE);

  return {
    moves: computed((): ReviewedMove[] =>
      steps.map((step, index) => ({ ...step, analysis: analyses.value.get(index) })),
    ),
    selected,
    analysedCount: computed(() => analyses.value.size),
    analysing,
  };
}
