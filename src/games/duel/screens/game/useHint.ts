import { computed, onScopeDispose, shallowRef, watch, type ComputedRef } from 'vue';
import { t as common } from '@/i18n/common';
import { t } from '../../messages';
import { notify } from '@/ui/notices';
import type { DuelState } from '../../rules/game';
import type { Placement } from '../../rules/record';
import { findMove, type Engine } from '../engine';
import type { Match } from '../match';
import type { Draft } from '../table/useDraft';

export interface Hint {
  readonly note: ComputedRef<string | undefined>;
  /** The first time, which word; after that, where. */
  readonly ask: () => Promise<void>;
}

export function useHint(
  engine: Engine,
  game: { match: Match; state: DuelState },
  draft: Draft,
): Hint {
  const hint = shallowRef<Placement | 'searching' | null>(null);
  let job = new AbortController();

  async function ask(): Promise<void> {
    if (hint.value === 'searching') return;
    if (hint.value) {
      draft.put(hint.value);
      return;
    }
    hint.value = 'searching';
    const { signal } = (job = new AbortController());
    const found = await findMove(
      engine,
      { match: game.match, state: game.state, level: 'best' },
      signal,
    );
    if (signal.aborted) return;
    const move = (hint.value = found.ok ? found.value : null);
    if (!move) {
      notify(found.ok ? t('hint.none') : common('workerFailed'));
      return;
    }
    draft.clear();
    draft.choose(move.word);
  }

  function forget(): void {
    job.abort();
    hint.value = null;
  }

  watch(() => game.state, forget);
  onScopeDispose(forget);

  const note = computed(() => {
    if (hint.value === 'searching') return t('hint.searching');
    const word = hint.value?.word;
    return word === draft.word.value && !draft.ghost.value ? t('hint.word', { word }) : undefined;
  });
  return { note, ask };
}
