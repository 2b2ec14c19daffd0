import { useEventListener } from '@vueuse/core';
import { isSheetOpen } from './sheets';

/** Hands over the key presses that are meant for the game: no shortcut, held key or open sheet. */
export function useGameKeys(handle: (event: KeyboardEvent) => void): void {
  useEventListener('keydown', (event) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!isShortcut && !event.repeat && !isSheetOpen.value) handle(event);
  });
}
