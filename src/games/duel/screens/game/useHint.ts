import { computed, proxyRefs, watch } from 'vue';
import { t as common } from '@/platform/messages';
import { useJob } from '@/platform/useJob';
import { notify } from '@/ui/notices';
import { t } from '../../messages';
import { isSamePlacement } from '../../rules/record';
import { findMove } from '../engine';
import type { Draft } from '../table/useDraft';
import type { MatchProps } from './useMatch';

export function useHint(props: MatchProps, draft: Draft) {
  const search = useJob((state: MatchProps['state'], job) =>
    findMove(props.engine, { match: props.match, state, level: 'best' }, job),
  );
  watch(() => props.state, search.reset);

  /** The first time, which word; after that, where. */
  async function ask(): Promise<void> {
    if (search.value) draft.put(search.value);
    if (search.value || search.status === 'working') return;
    const move = await search.run(props.state);
    // The opening word is given, so all that a hint can tell is where.
    if (move?.word === draft.word && props.state.position.isEmpty) draft.put(move);
    else if (move) {
      draft.clear();
      draft.choose(move.word);
    } else if (move === null) notify(t('hint.none'));
    else if (search.fault) notify(common('workerFailed'));
  }

  const note = computed(() => {
    if (search.status === 'working') return t('hint.searching');
    const hinted = search.value;
    if (hinted?.word !== draft.word) return undefined;
    if (!draft.ghost) return t('hint.word', { word: hinted.word });
    return isSamePlacement(hinted, draft.ghost.placement) ? t('hint.place') : undefined;
  });
  return proxyRefs({ note, ask });
}
