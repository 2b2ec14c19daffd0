import { useEventListener } from '@vueuse/core';

/** A finger that lands this soon after a scroll may only mean to stop it. */
const SCROLL_SETTLES_MS = 200;
/** A finger that moves further than this is dragging. */
const SLOP_PX = 8;

/** Finds the control that a finger landed on, unless something has since covered it. */
function controlOf({ target, clientX, clientY }: Touch): Element | undefined {
  const control = document
    .elementFromPoint(clientX, clientY)
    ?.closest('button:enabled, [role=gridcell]');
  return control?.contains(target as Node) ? control : undefined;
}

const isOnKey = ({ target }: Touch): boolean =>
  !!(target as Element).closest('button')?.closest('[data-quick]');

/** Clicks what is under a finger, and says whether it did. */
function click(finger: Touch): boolean {
  // The browser's own tap takes the focus from a text box, and so closes the phone's keyboard.
  const isTyping = document.activeElement?.matches(':read-write:not([inputmode=none])');
  const control = isTyping ? undefined : controlOf(finger);
  const { clientX, clientY } = finger;
  control?.dispatchEvent(
    new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
  );
  return !!control;
}

/**
 * Clicks a button or a board's cell as the finger lifts from it. Left to itself, a browser first
 * plays the tap out as a mouse would, with hover and focus, which takes a third of the tap's time.
 * Any tap that is in doubt is left to the browser.
 */
export function useClickOnLift(): void {
  let scrolledAt = -Infinity;
  let landed: Touch | undefined;

  const ownOf = ({ changedTouches }: TouchEvent): Touch | undefined =>
    Array.from(changedTouches).find(({ identifier }) => identifier === landed?.identifier);

  /** A browser clicks for neither of two thumbs that overlap, so the second on a key ends the first. */
  function land({ touches, changedTouches, timeStamp }: TouchEvent): void {
    for (const finger of changedTouches) {
      const isOwnTap = touches.length === 1 || isOnKey(finger);
      if (touches.length > 1 && isOwnTap && landed && isOnKey(landed)) click(landed);
      landed = isOwnTap && timeStamp - scrolledAt > SCROLL_SETTLES_MS ? finger : undefined;
    }
  }

  function move(event: TouchEvent): void {
    const finger = ownOf(event);
    if (!landed || !finger) return;
    const way = Math.hypot(finger.clientX - landed.clientX, finger.clientY - landed.clientY);
    if (way > SLOP_PX) landed = undefined;
  }

  function lift(event: TouchEvent): void {
    if (!landed || !ownOf(event)) return;
    if (event.cancelable && click(landed)) event.preventDefault();
    landed = undefined;
  }

  useEventListener('scroll', ({ timeStamp }) => (scrolledAt = timeStamp), { capture: true });
  useEventListener('touchstart', land, { passive: true });
  useEventListener('touchmove', move, { passive: true });
  useEventListener('touchend', lift, { passive: false });
}
