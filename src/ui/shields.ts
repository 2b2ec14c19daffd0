import { nextTick, shallowRef, type Directive } from 'vue';
import { afterFrame } from '@/platform/afterFrame';

// A tap must not act on what the player has had no time to see. So for a moment an invisible shield
// lies under the finger that has just pressed something, and over anything that has come up unasked.

export type Shield = Pick<DOMRect, 'x' | 'y' | 'width' | 'height'>;

const AFTER_A_TAP_MS = 300;
/** A longer gap between two taps means that the player has stopped to look. */
const PAUSE_MS = 700;
/** A bouncing finger stays within this, and the middle of the next button lies outside. */
const REACH_PX = 26;

export const shields = shallowRef<readonly Shield[]>([]);

/** Raises a shield, and returns the function that lowers it. */
function raise(shield: Shield): () => void {
  shields.value = [...shields.value, shield];
  return () => (shields.value = shields.value.filter((other) => other !== shield));
}

/** On a busy page a timer may run ahead of a tap that has been waiting. A frame does not. */
function afterWaitingTaps(delayMs: number, work: () => void): void {
  setTimeout(() => afterFrame(work), delayMs);
}

const PRESSED = 'button, a, dialog';

/**
 * A control that is meant to be pressed again and again has `data-quick`, or lies in something that
 * has, and is spared for as long as it stays.
 */
async function shieldTap(event: MouseEvent): Promise<void> {
  const { target, detail, clientX, clientY } = event;
  const pressed = event
    .composedPath()
    .find((node): node is Element => node instanceof Element && node.matches(PRESSED));
  const isByKeyboard = detail === 0;
  // A sheet is pressed only at its backdrop.
  if (!pressed || isByKeyboard || (pressed.matches('dialog') && pressed !== target)) return;
  await nextTick();
  if (pressed.isConnected && pressed.closest('[data-quick]')) return;
  const side = 2 * REACH_PX;
  const lower = raise({ x: clientX - REACH_PX, y: clientY - REACH_PX, width: side, height: side });
  afterWaitingTaps(AFTER_A_TAP_MS, lower);
}

export function shieldSecondTaps(): void {
  addEventListener('click', (event) => void shieldTap(event));
}

/** Shields an element until it has come into view and the player has paused in their tapping. */
function shieldUntilPause(element: HTMLElement): void {
  let lower: (() => void) | undefined;
  let renewals = 0;

  function end(): void {
    lower?.();
    removeEventListener('pointerdown', renew, true);
  }

  function renew(): void {
    const renewal = ++renewals;
    lower?.();
    lower = raise(element.getBoundingClientRect());
    const entrances = element.getAnimations().map(({ finished }) => finished);
    void Promise.allSettled(entrances).then(() =>
      afterWaitingTaps(PAUSE_MS, () => renewal === renewals && end()),
    );
  }

  addEventListener('pointerdown', renew, true);
  renew();
}

/** Marks something with buttons that comes up by itself, where a finger may be on its way. */
export const vUnasked: Directive<HTMLElement> = { mounted: shieldUntilPause };
