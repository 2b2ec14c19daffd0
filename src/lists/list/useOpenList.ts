import type { ListsApi } from '@workers/lists';
import ListsWorker from '@workers/lists?worker';
import { computed, shallowRef, watch, type ComputedRef, type Ref } from 'vue';
import type { WorkerClient } from '@/platform/workerClient';
import { useWorker } from '@/platform/useWorker';
import { entryLines } from '@/words/packedEntries';
import { loadPackedList, type LoadFault } from '../library';
import type { PackedList } from '../listStore';
import { saveList } from '../saving';

export interface OpenList {
  readonly list: Ref<PackedList | undefined>;
  readonly fault: Ref<LoadFault | undefined>;
  /** An entry each, unpacked only when it is shown. */
  readonly lines: ComputedRef<readonly string[]>;
  readonly worker: WorkerClient<ListsApi>;
  readonly load: () => Promise<void>;
  /** Says whether the change was stored. */
  readonly change: (changes: Partial<Pick<PackedList, 'name' | 'packed'>>) => Promise<boolean>;
}

export function useOpenList(id: () => string): OpenList {
  const list: OpenList['list'] = shallowRef();
  const fault: OpenList['fault'] = shallowRef();
  const packed = computed(() => list.value?.packed ?? '');

  async function load(): Promise<void> {
    const asked = id();
    const loaded = await loadPackedList(asked);
    if (asked !== id()) return;
    list.value = loaded.ok ? loaded.value : undefined;
    fault.value = loaded.ok ? undefined : loaded.error;
  }

  const change: OpenList['change'] = async (changes) => {
    const saved = list.value && (await saveList({ ...list.value, ...changes }));
    if (saved?.id === id()) {
      list.value = saved;
      return true;
    }
    // Another tab may have written. If storage has failed instead, what is shown still stands.
    const stored = await loadPackedList(id());
    if (stored.ok) list.value = stored.value;
    return false;
  };

  watch(id, load, { immediate: true });
  return {
    list,
    fault,
    lines: computed(() => entryLines(packed.value)),
    worker: useWorker<ListsApi>(ListsWorker),
    load,
    change,
  };
}
