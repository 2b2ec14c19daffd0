import { afterFrame } from '@/platform/afterFrame';

/**
 * Gives `data-pressed` to the button or link under each finger. A phone applies `:active` only as
 * the finger lifts, which is too late to be seen and has the page laid out twice more in that tap.
 */
export function showPresses(): void {
  const pressed = new Map<number, Element>();

  addEventListener('pointerdown', ({ target, pointerId }) => {
    const control = target instanceof Element && target.closest('button:enabled, a');
    if (!control) return;
    control.toggleAttribute('data-pressed', true);
    pressed.set(pointerId, control);
  });

  function release({ pointerId }: PointerEvent): void {
    const control = pressed.get(pointerId);
    if (pressed.delete(pointerId)) afterFrame(() => control?.removeAttribute('data-pressed'));
  }
  addEventListener('pointerup', release);
  addEventListener('pointercancel', release);
}
