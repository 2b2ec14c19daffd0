import type { ListsApi } from '@workers/lists';
import ListsWorker from '@workers/lists?worker';
import { computed, proxyRefs, shallowRef, watch } from 'vue';
import { useJob } from '@/platform/useJob';
import { useWorker } from '@/platform/useWorker';
import { entryLines } from '@/core/words/packedEntries';
import { edited, type Edit, type PackedList } from './editions';
import { loadPackedList } from './library';
import { storeChanges } from './listStore';
import { saveList } from './saving';

export function useOpenList(id: () => string) {
  const latest = shallowRef<PackedList>();
  const loading = useJob(loadPackedList, { input: id, onDone: (read) => (latest.value = read) });
  // If storage fails, what is shown still stands.
  const list = computed(() =>
    latest.value?.id === id() && loading.fault !== 'missing' ? latest.value : undefined,
  );
  const packed = computed(() => list.value?.packed ?? '');

  // An undo may come from a notice, which knows nothing of this screen.
  watch(storeChanges, loading.retry);

  /** Says whether the change was stored. */
  async function change(edit: Edit): Promise<boolean> {
    const saved = list.value && (await saveList(edited(list.value, edit, Date.now())));
    if (saved?.id === id()) latest.value = saved;
    // Another tab may have written.
    else await loading.run(id());
    return saved?.id === id();
  }

  return proxyRefs({
    list,
    loading,
    /** An entry each, unpacked only when it is shown. */
    lines: computed(() => entryLines(packed.value)),
    worker: useWorker<ListsApi>(ListsWorker),
    change,
  });
}

export type OpenList = ReturnType<typeof useOpenList>;
