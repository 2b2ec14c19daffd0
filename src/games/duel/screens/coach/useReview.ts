import { computed, onScopeDispose, shallowRef, type ComputedRef, type Ref } from 'vue';
import type { MoveReview } from '../../ai/coach/review';
import { historyOf, otherSeat, type DuelState, type Turn } from '../../rules/game';
import { useEngine } from '../engine';
import type { Match } from '../match';

type Grade = 'best' | 'good' | 'slip' | 'mistake' | 'blunder';

interface Analysis extends MoveReview {
  /** The points by which the move lowered its player's final margin. */
  readonly loss: number;
  readonly grade: Grade;
  /** The blue player's final margin, if both play their best after this move. */
  readonly outlook: number;
}

export interface ReviewedMove {
  readonly before: DuelState;
  readonly after: DuelState;
  readonly turn: Turn;
  /** Undefined until the engine gets to it; null if there was no word to play. */
  readonly analysis: Analysis | null | undefined;
}

export interface Review {
  readonly moves: ComputedRef<readonly ReviewedMove[]>;
  readonly selected: Ref<number>;
  readonly analysedCount: ComputedRef<number>;
  readonly hasFailed: Readonly<Ref<boolean>>;
  readonly resume: () => Promise<void>;
}

const GREATEST_LOSS: readonly [Grade, number][] = [
  ['best', 0],
  ['good', 2],
  ['slip', 5],
  ['mistake', 10],
];

function analyse(review: MoveReview, { totals, toMove }: DuelState, { seat }: Match): Analysis {
  const loss = Math.round(review.bestValue - review.playedValue);
  const grade = GREATEST_LOSS.find(([, greatest]) => loss <= greatest)?.[0] ?? 'blunder';
  const moversMargin = totals[toMove] - totals[otherSeat(toMove)] + review.playedValue;
  return { ...review, loss, grade, outlook: toMove === seat ? moversMargin : -moversMargin };
}

/** Analyses a game one move at a time: the selected move first, then from the end, where it is quickest. */
export function useReview(match: Match): Review {
  const engine = useEngine();
  const history = historyOf(match);
  const steps = history.flatMap((before, index) => {
    const after = history[index + 1];
    const turn = after?.turns.at(-1);
    return after && turn ? { before, after, turn } : [];
  });
  const analyses = shallowRef<ReadonlyMap<number, Analysis | null>>(new Map());
  const selected = shallowRef(0);
  const hasFailed = shallowRef(false);
  const leaving = new AbortController();

  async function resume(): Promise<void> {
    hasFailed.value = false;
    for (;;) {
      const isDue = (index: number): boolean => !analyses.value.has(index);
      const index = isDue(selected.value)
        ? selected.value
        : steps.findLastIndex((_, each) => isDue(each));
      const step = steps[index];
      if (!step) return;
      const { before, turn } = step;
      const review = await engine.call(
        (worker) => worker.reviewMove(before.position, turn.move),
        leaving,
      );
      hasFailed.value = !review.ok;
      if (!review.ok) return;
      analyses.value = new Map(analyses.value).set(
        index,
        review.value && analyse(review.value, before, match),
      );
    }
  }

  onScopeDispose(() => leaving.abort());
  void resume();

  return {
    moves: computed(() =>
      steps.map((step, index) => ({ ...step, analysis: analyses.value.get(index) })),
    ),
    selected,
    analysedCount: computed(() => analyses.value.size),
    hasFailed,
    resume,
  };
}
