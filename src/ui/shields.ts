import { shallowRef, type Directive } from 'vue';
import { afterFrame } from '@/platform/afterFrame';

// A tap must not act on what the player has had no time to see. So for a moment an invisible shield
// lies under the finger that has just pressed something, and over anything that has come up unasked.

export type Shield = Pick<DOMRect, 'x' | 'y' | 'width' | 'height'>;

const AFTER_A_TAP_MS = 300;
const AFTER_APPEARING_MS = 500;
/** A bouncing finger stays within this, and the middle of the next button lies outside. */
const REACH_PX = 26;

export const shields = shallowRef<readonly Shield[]>([]);

function raise(shield: Shield, forMs: number): void {
  shields.value = [...shields.value, shield];
  const lower = (): void =>
    void (shields.value = shields.value.filter((other) => other !== shield));
  // On a busy page the timer may run ahead of a tap that has been waiting. A frame does not.
  setTimeout(() => afterFrame(lower), forMs);
}

const PRESSED = 'button, a, dialog';

/**
 * Runs after the page has answered the tap. A control that is meant to be pressed again and again
 * has `data-quick`, or lies in something that has, and is spared for as long as it stays.
 */
function shieldTap(event: MouseEvent): void {
  const { target, detail, clientX, clientY } = event;
  const pressed = event
    .composedPath()
    .find((node): node is Element => node instanceof Element && node.matches(PRESSED));
  const isByKeyboard = detail === 0;
  // A sheet is pressed only at its backdrop.
  if (!pressed || isByKeyboard || (pressed.matches('dialog') && pressed !== target)) return;
  if (pressed.isConnected && pressed.closest('[data-quick]')) return;
  const side = 2 * REACH_PX;
  raise(
    { x: clientX - REACH_PX, y: clientY - REACH_PX, width: side, height: side },
    AFTER_A_TAP_MS,
  );
}

export function shieldSecondTaps(): void {
  addEventListener('click', shieldTap);
}

/** For something with buttons that comes up by itself, where a finger may be on its way. */
export const vUnasked: Directive<HTMLElement> = {
  mounted: (element) => raise(element.getBoundingClientRect(), AFTER_APPEARING_MS),
};
