import { computed, proxyRefs, watch } from 'vue';
import { useJob } from '@/platform/useJob';
import { laidBy } from '../rules/board';
import { judge, type Score } from '../rules/judge';
import type { Move, Opponent } from '../rules/record';
import { positionOf, type TilesState } from '../rules/turns';
import type { Draft } from './useDraft';
import type { EngineClient } from './useEngine';

/** What the rules and the dictionary say of the draft, and the hint for this turn. */
export function useAdvice(engine: EngineClient, draft: Draft, state: () => TilesState) {
  const judged = computed(() => judge(state().set, state().board, draft.laid));
  const score = computed(() => (judged.value.ok ? judged.value.value : null));

  const lookUp = useJob(
    ({ words }: Score, job) => {
      const forms = words.map(({ word }) => word);
      return engine.ask((remote, source) => remote.unknown(source, forms), job);
    },
    { input: () => (engine.isReady ? score.value : null) },
  );

  const hint = useJob((opponent: Opponent, job) =>
    engine.ask<Move>((remote, source) => remote.hint(source, positionOf(state()), opponent), job),
  );
  watch(state, hint.reset);
  const hinted = computed(() =>
    hint.value && 'word' in hint.value ? laidBy(state().board, hint.value) : null,
  );

  return proxyRefs({
    score,
    refusal: computed(() => (judged.value.ok ? null : judged.value.error)),
    unknown: computed(() => [...new Set(lookUp.value)]),
    isPlayable: computed(() => lookUp.value?.length === 0),
    lookUp,
    hint,
    hinted,
    /** The first call shows the place, and the next lays the word. */
    askHint(opponent: Opponent): void {
      if (hinted.value) {
        draft.layOut(hinted.value);
        return;
      }
      draft.recall();
      void hint.run(opponent);
    },
  });
}

export type Advice = ReturnType<typeof useAdvice>;
