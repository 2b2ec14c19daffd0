import { computed, proxyRefs, watch } from 'vue';
import { t as common } from '@/i18n/common';
import { useJob } from '@/platform/useJob';
import { notify } from '@/ui/notices';
import { t } from '../../messages';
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
    if (move) {
      draft.clear();
      draft.choose(move.word);
    } else if (move === null) notify(t('hint.none'));
    else if (search.fault) notify(common('workerFailed'));
  }

  const note = computed(() => {
    if (search.status === 'working') return t('hint.searching');
    const word = search.value?.word;
    return word === draft.word && !draft.ghost ? t('hint.word', { word }) : undefined;
  });
  return proxyRefs({ note, ask });
}
