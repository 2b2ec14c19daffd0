import { useGameKeys } from '@/ui/useGameKeys';

/**
 * Hands each key to its action, by the key's name. A clicker has only Page Up and Page Down, so every
 * screen can be run by those two. Space and Enter are left to a button that has the focus.
 */
export function useLessonKeys(
  actions: Readonly<Record<string, () => void>>,
  onDigit?: (digit: number) => void,
) {
  useGameKeys((event) => {
    const { key, target } = event;
    const isPress = key === ' ' || key === 'Enter';
    if (isPress && (target as Element).closest('button, a')) return;
    if (target instanceof HTMLSelectElement) return;
    const action = actions[isPress ? 'Space' : key];
    if (action) event.preventDefault();
    action?.();
    if (/^[1-9]$/.test(key)) onDigit?.(Number(key));
  });
}
