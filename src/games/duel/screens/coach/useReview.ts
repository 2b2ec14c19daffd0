import { computed, shallowRef } from 'vue';
import { range } from '@/core/lib/numbers';
import { ok } from '@/core/lib/result';
import { AT_ONCE, useJob } from '@/platform/useJob';
import { graded, isMistake, type GradedMove } from '../../ai/coach/grades';
import { isPlayedHere, type Match } from '../../rules/match';
import { historyOf, type DuelState, type Turn } from '../../rules/turns';
import { useEngine } from '../engine';
import { keepMistake } from './mistakes';

export interface ReviewedMove {
  readonly before: DuelState;
  readonly after: DuelState;
  readonly turn: Turn;
  readonly isOwn: boolean;
  /** This is undefined until the engine gets to the move, and null if there was no word to play. */
  readonly analysis: GradedMove | null | undefined;
}

/** Analyses a game one move at a time, from the end, where it is quickest: the player's own first. */
export function useReview(id: string, match: Match) {
  const engine = useEngine();
  const history = historyOf(match);
  const steps = history.flatMap((before, index) => {
    const after = history[index + 1];
    const turn = after?.turns.at(-1);
    return after && turn ? { before, after, turn, isOwn: isPlayedHere(match, turn.seat) } : [];
  });
  const analyses = shallowRef<ReadonlyMap<number, GradedMove | null>>(new Map());
  const chosen = shallowRef<number>();
  const isOwn = (index: number): boolean => steps[index]?.isOwn === true;
  const isDue = (index: number): boolean => !analyses.value.has(index);

  const fromTheEnd = range(steps.length).reverse();
  const ownFirst = [...fromTheEnd.filter(isOwn), ...fromTheEnd];

  const analysing = useJob(async (_, job) => {
    for (;;) {
      const index =
        [chosen.value, ...ownFirst].find((each) => each !== undefined && isDue(each)) ?? -1;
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
      if (step.isOwn && analysis?.exact && isMistake(analysis))
        keepMistake({ game: id, move: index });
    }
  }, AT_ONCE);

  const lossAt = (index: number): number => analyses.value.get(index)?.loss ?? 0;

  /** Until the player chooses a move, it follows their costliest so far. */
  const selected = computed({
    get: () =>
      chosen.value ??
      range(steps.length)
        .filter(isOwn)
        .sort((a, b) => lossAt(b) - lossAt(a))[0] ??
      0,
    set: (index) => (chosen.value = index),
  });

  const mistakes = computed(() =>
    range(steps.length).filter((index) => {
      const analysis = analyses.value.get(index);
      return isOwn(index) && analysis && isMistake(analysis);
    }),
  );

  return {
    mistakeBefore: computed(() => mistakes.value.findLast((index) => index < selected.value)),
    mistakeAfter: computed(() => mistakes.value.find((index) => index > selected.value)),
    moves: computed((): ReviewedMove[] =>
      steps.map((step, index) => ({ ...step, analysis: analyses.value.get(index) })),
    ),
    selected,
    analysedCount: computed(() => analyses.value.size),
    analysing,
  };
}
