import { useEventListener } from '@vueuse/core';
import { isSheetOpen } from './sheets';

/** Hands over the key presses that are meant for the game. Only arrows repeat while they are held. */
export function useGameKeys(handle: (event: KeyboardEvent) => void): void {
  useEventListener('keydown', (event) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const isHeld = event.repeat && !event.key.startsWith('Arrow');
    const isTyping = event.target instanceof HTMLInputElement;
    if (!isShortcut && !isHeld && !isTyping && !isSheetOpen.value) handle(event);
  });
}
