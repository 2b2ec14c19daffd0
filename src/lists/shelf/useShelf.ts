import { useDocumentVisibility } from '@vueuse/core';
import { shallowRef, watch, type Ref } from 'vue';
import { readSummaries, storeChanges, type ListSummary } from '../listStore';

export interface Shelf {
  readonly status: Ref<'loading' | 'ready' | 'unreadable'>;
  readonly lists: Ref<readonly ListSummary[]>;
  readonly refresh: () => Promise<void>;
}

/** The player's own lists, kept fresh after each write and on coming back from another tab. */
export function useShelf(): Shelf {
  const status: Shelf['status'] = shallowRef('loading');
  const lists: Shelf['lists'] = shallowRef([]);

  async function refresh(): Promise<void> {
    const read = await readSummaries();
    if (read.ok) lists.value = read.value;
    status.value = read.ok ? 'ready' : 'unreadable';
  }

  watch([storeChanges, useDocumentVisibility()], refresh, { immediate: true });
  return { status, lists, refresh };
}
