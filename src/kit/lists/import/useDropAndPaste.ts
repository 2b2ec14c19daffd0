import { useEventListener } from '@vueuse/core';
import { shallowRef, type Ref } from 'vue';
import { isSheetOpen } from '@/ui/sheets';

/** Takes a file or a text that is dropped or pasted on the screen. Says if one hovers over it. */
export function useDropAndPaste(take: (content: File | string) => void): Ref<boolean> {
  const isHovering = shallowRef(false);

  useEventListener('dragover', (event) => {
    // Left alone, the browser would leave the app to show the file.
    event.preventDefault();
    isHovering.value = !isSheetOpen.value;
  });
  useEventListener('dragleave', () => (isHovering.value = false));
  useEventListener('drop', (event) => {
    event.preventDefault();
    isHovering.value = false;
    const content = event.dataTransfer?.files[0] ?? event.dataTransfer?.getData('text/plain');
    if (content && !isSheetOpen.value) take(content);
  });
  useEventListener('paste', ({ target, clipboardData }: ClipboardEvent) => {
    if (isSheetOpen.value || target instanceof HTMLInputElement) return;
    const file = clipboardData?.files[0];
    // A spreadsheet copies a picture of its cells along with their text.
    const isTextBetter = !file || file.type.startsWith('image/');
    const text = isTextBetter ? clipboardData?.getData('text/plain') : '';
    const content = [text, file].find(Boolean);
    if (content) take(content);
  });

  return isHovering;
}
