import { onMounted, watch } from 'vue';
import { announce } from '@/ui/notices';
import { useGameKeys } from '@/ui/useGameKeys';
import { t } from '../../messages';
import { nearest, PACE, rowOf, WIDTH, type Point, type Side } from '../../rules/field';
import { openSpots } from '../../rules/spawning';
import { onSheet, type View } from '../../art/canvas/view';
import type { FieldHandle } from '../field/useRenderer';
import type { Controls } from './useControls';
import type { LivePlay } from './useLivePlay';

/** One person's keys. Letters go by their place, so that they work in a Greek layout too. */
interface Keys {
  /** Each place in the tray has its own keys. */
  readonly kinds: readonly (readonly string[])[];
  /** These keys aim left, right, up and down. */
  readonly aim: readonly string[];
  readonly send: readonly string[];
}

const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];

/** G picks the third kind too, since it is the key for Γ. */
const SOLO_KEYS: Keys = {
  kinds: [
    ['Digit1', 'Numpad1', 'KeyA'],
    ['Digit2', 'Numpad2', 'KeyB'],
    ['Digit3', 'Numpad3', 'KeyC', 'KeyG'],
  ],
  aim: ARROWS,
  send: [' ', 'Enter'],
};

const PAIR_KEYS: Record<Side, Keys> = {
  player: {
    kinds: [['Digit1'], ['Digit2'], ['Digit3']],
    aim: ['KeyA', 'KeyD', 'KeyW', 'KeyS'],
    send: [' '],
  },
  opponent: { kinds: [['Digit8'], ['Digit9'], ['Digit0']], aim: ARROWS, send: ['Enter'] },
};

const DIRECTIONS: readonly Point[] = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];

const cursorOf = (controls: Controls): Point =>
  (controls.cursor ??= { x: WIDTH / 2, y: rowOf(controls.side, 4 * PACE) });

/** `people` are the controls of one person, or of two. */
export function useKeyboard(
  live: LivePlay,
  people: readonly Controls[],
  field: () => FieldHandle | null,
): void {
  /** Moves to the next open spot the way that the key points on the screen, over any tower. */
  function moveCursor(controls: Controls, direction: Point, view: View): void {
    const from = cursorOf(controls);
    const inLine = openSpots(live.playback.world, controls.side).filter((spot) => {
      const { x, y } = onSheet(view, { x: spot.x - from.x, y: spot.y - from.y });
      return Math.sign(x) === direction.x && Math.sign(y) === direction.y;
    });
    const { x, y } = (controls.cursor = nearest(from, inLine) ?? from);
    announce(t('spoken.cursor', { x: x / PACE, y: y / PACE }));
  }

  /** Whether the key was one of this person's. */
  function play(controls: Controls, { code, key, target }: KeyboardEvent, view: View): boolean {
    const { kinds, aim, send } = people.length > 1 ? PAIR_KEYS[controls.side] : SOLO_KEYS;
    const isPressed = (name: string): boolean => name === code || name === key;
    const kind = controls.hand[kinds.findIndex((names) => names.some(isPressed))];
    const direction = DIRECTIONS[aim.findIndex(isPressed)];
    if (kind) {
      controls.kind = kind;
      cursorOf(controls);
      announce(t(`kinds.${kind}`));
    } else if (direction) moveCursor(controls, direction, view);
    else if (!send.some(isPressed) || target instanceof HTMLButtonElement) return false;
    else if (live.isOpen) controls.sendTo(cursorOf(controls));
    else live.getReady(controls.side);
    return true;
  }

  useGameKeys((event) => {
    const handle = field();
    if (!handle) return;
    if (event.code === 'KeyP' || event.key === 'Escape') {
      live.togglePause();
    } else if (
      ['waiting', 'running'].includes(live.phase) &&
      people.some((controls) => play(controls, event, handle.view))
    ) {
      event.preventDefault();
      handle.focus();
    }
  });

  // The button that resumed the game, or started this one, has gone and would take the focus with it.
  function keepFocus(): void {
    if (document.activeElement === document.body) field()?.focus();
  }
  onMounted(keepFocus);
  watch(() => live.phase, keepFocus, { flush: 'post' });
}
