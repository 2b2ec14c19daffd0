import { useEventListener } from '@vueuse/core';

/** A finger that lands this soon after a scroll may only mean to stop it. */
const SCROLL_SETTLES_MS = 200;
/** A finger that moves further than this is dragging. */
const SLOP_PX = 8;

const controlAt = ({ clientX, clientY }: Touch): Element | null | undefined =>
  document.elementFromPoint(clientX, clientY)?.closest('button:enabled, [role=gridcell]');

/**
 * Clicks a button or a board's cell as the finger lifts from it. Left to itself, a browser first
 * plays the tap out as a mouse would, with hover and focus, which takes a third of the tap's time.
 * Any tap that is in doubt is left to the browser.
 */
export function useClickOnLift(): void {
  let scrolledAt = -Infinity;
  let landed: Touch | undefined;

  function land({ touches, timeStamp }: TouchEvent): void {
    const isClear = touches.length === 1 && timeStamp - scrolledAt > SCROLL_SETTLES_MS;
    landed = isClear ? touches[0] : undefined;
  }

  function move({ touches: [finger] }: TouchEvent): void {
    if (!landed || !finger) return;
    const way = Math.hypot(finger.clientX - landed.clientX, finger.clientY - landed.clientY);
    if (way > SLOP_PX) landed = undefined;
  }

  function lift(event: TouchEvent): void {
    // The browser's own tap takes the focus from a text box, and so closes the phone's keyboard.
    const isTyping = document.activeElement?.matches(':read-write:not([inputmode=none])');
    if (!landed || !event.cancelable || isTyping) return;
    const { target, clientX, clientY } = landed;
    const control = controlAt(landed);
    if (!control?.contains(target as Node)) return;
    event.preventDefault();
    control.dispatchEvent(
      new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
    );
  }

  useEventListener('scroll', ({ timeStamp }) => (scrolledAt = timeStamp), { capture: true });
  useEventListener('touchstart', land, { passive: true });
  useEventListener('touchmove', move, { passive: true });
  useEventListener('touchend', lift, { passive: false });
}
