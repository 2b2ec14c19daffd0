import type { Alphabet } from '@/core/words/alphabet';
import { ARROWS, letterOfKey } from '@/kit/letterGrid/physicalKeys';
import { useGameKeys } from '@/ui/useGameKeys';
import type { Draft } from './useDraft';

/** Lets a keyboard put a move together and play it. */
export function useBoardKeys(
  draft: Draft,
  alphabet: Alphabet,
  { play, boardId }: { play: () => void; boardId: string },
): void {
  useGameKeys((event) => {
    const { key, target } = event;
    const [arrow, letter] = [ARROWS[key], letterOfKey(event, alphabet)];
    const isOnControl = target instanceof HTMLButtonElement || target instanceof HTMLAnchorElement;
    if (arrow) draft.step(...arrow);
    else if (letter) draft.type(letter);
    else if (key === 'Backspace') draft.takeBackLast();
    else if (key === 'Escape') draft.recall();
    else if (key === ' ' && !isOnControl) draft.turn();
    else if (key === 'Enter' && !isOnControl) play();
    else return;
    event.preventDefault();
    // Enter should now play the word, and not press the button that was used last.
    document.getElementById(boardId)?.focus({ preventScroll: true });
  });
}
