import { useDocumentVisibility } from '@vueuse/core';
import { computed, proxyRefs } from 'vue';
import { useJob } from '@/platform/useJob';
import { readSummaries, storeChanges } from '../listStore';

/** The player's own lists, kept fresh after each write and on coming back from another tab. */
export function useShelf() {
  const visibility = useDocumentVisibility();
  const reading = useJob(readSummaries, { input: () => [storeChanges.value, visibility.value] });
  return proxyRefs({
    reading,
    lists: computed(() => reading.lastValue ?? []),
    /** It is true only until the first answer. */
    isLoading: computed(() => !reading.lastValue && !reading.fault),
  });
}
