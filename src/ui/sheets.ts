import { computed, onScopeDispose, shallowRef, type ComputedRef } from 'vue';

type CloseSheet = () => void;

const openSheets = shallowRef<readonly CloseSheet[]>([]);

/** A game ignores its keyboard shortcuts while this holds. */
export const isSheetOpen = computed(() => openSheets.value.length > 0);

/** Counts a sheet as open for as long as its component lives, and says whether it is on top. */
export function useSheetStack(close: CloseSheet): ComputedRef<boolean> {
  openSheets.value = [...openSheets.value, close];
  onScopeDispose(() => {
    openSheets.value = openSheets.value.filter((other) => other !== close);
  });
  return computed(() => openSheets.value.at(-1) === close);
}

export function closeTopSheet(): void {
  openSheets.value.at(-1)?.();
}
