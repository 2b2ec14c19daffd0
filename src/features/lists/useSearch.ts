import { computed, shallowRef, watch } from 'vue';
import { t as common } from '@/platform/messages';
import { useJob } from '@/platform/useJob';
import { announce, notify } from '@/ui/notices';
import { wordCountText } from '@/kit/lists/wording';
import type { OpenList } from '@/kit/lists/useOpenList';

export function useSearch(open: OpenList) {
  const query = shallowRef('');
  const search = useJob(
    ({ packed, language, sought }, job) =>
      open.worker.call((remote) => remote.search(packed, language, sought), job),
    {
      input: () =>
        open.list?.packed && query.value.trim()
          ? { packed: open.list.packed, language: open.list.language, sought: query.value }
          : null,
      onDone: (found) => announce(wordCountText(found.length)),
    },
  );
  watch(
    () => search.fault,
    (fault) => fault && notify(common('workerFailed')),
  );

  /** `found` has the places of the entries, and is undefined while there is no query. */
  return { query, found: computed(() => search.lastValue) };
}
