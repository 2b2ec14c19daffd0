import { useDocumentVisibility } from '@vueuse/core';
import type { Result } from '@/core/lib/result';
import { useJob } from '@/platform/useJob';
import { resultChanges } from './resultStore';

/** Reads anew after each write, and on coming back into view: a tapped link opens another tab. */
export function useResults<Value>(read: () => Promise<Result<Value, 'unreadable'>>) {
  const visibility = useDocumentVisibility();
  return useJob(read, { input: () => [resultChanges.value, visibility.value] });
}
