import { shallowRef, watch, type Ref } from 'vue';
import { t as common } from '@/i18n/common';
import { announce, notify } from '@/ui/notices';
import { wordCountText } from '../wording';
import type { OpenList } from './useOpenList';

export interface Search {
  readonly query: Ref<string>;
  /** The places of the entries found; nothing while there is no query. */
  readonly found: Ref<Uint32Array | undefined>;
}

/** Searches in the worker, one query at a time, so that quick typing builds up no queue. */
export function useSearch({ list, worker }: OpenList): Search {
  const query = shallowRef('');
  const found: Search['found'] = shallowRef();
  let isSearching = false;

  async function search(): Promise<void> {
    const [packed, sought] = [list.value?.packed, query.value];
    if (!packed || !sought.trim()) found.value = undefined;
    else if (!isSearching) {
      isSearching = true;
      const answer = await worker.call((remote) => remote.search(packed, sought));
      isSearching = false;
      if (packed !== list.value?.packed || sought !== query.value) return search();
      if (answer.ok) {
        found.value = answer.value;
        announce(wordCountText(answer.value.length));
      } else if (answer.error === 'failed') notify(common('workerFailed'));
    }
  }

  watch([query, () => list.value?.packed], search);
  return { query, found };
}
