import { t } from '../../messages';
import { announce } from '@/ui/notices';
import { useGameKeys } from '@/ui/useGameKeys';
import { nearest, PACE, rowOf, WIDTH, type Point } from '../../rules/field';
import { openSpots } from '../../rules/spawning';
import type { Kind } from '../../rules/world';
import { onSheet, type View } from '../canvas/view';
import type { FieldHandle } from '../field/fieldHandle';
import type { Controls } from './useControls';
import type { LivePlay } from './useLivePlay';

const FIRST_CURSOR: Point = { x: WIDTH / 2, y: rowOf('player', 4 * PACE) };

/** By the key's place, so that they work in a Greek layout too. G is where Γ is. */
const KIND_KEYS: Partial<Record<string, Kind>> = {
  Digit1: 'pencil',
  Numpad1: 'pencil',
  KeyA: 'pencil',
  Digit2: 'eraser',
  Numpad2: 'eraser',
  KeyB: 'eraser',
  Digit3: 'plane',
  Numpad3: 'plane',
  KeyC: 'plane',
  KeyG: 'plane',
};

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function useKeyboard(
  live: LivePlay,
  controls: Controls,
  field: () => FieldHandle | null,
): void {
  const { cursor } = controls;

  /** To the next open spot the way that the arrow points on the screen, over any tower. */
  function moveCursor(arrow: Point, view: View): void {
    const from = cursor.value ?? FIRST_CURSOR;
    const inLine = openSpots(live.playback.world, 'player').filter((spot) => {
      const { x, y } = onSheet(view, { x: spot.x - from.x, y: spot.y - from.y });
      return Math.sign(x) === arrow.x && Math.sign(y) === arrow.y;
    });
    cursor.value = nearest(from, inLine) ?? from;
    announce(t('spoken.cursor', { x: cursor.value.x / PACE, y: cursor.value.y / PACE }));
  }

  /** Whether the key was one of the game's. */
  function play({ code, key, target }: KeyboardEvent, view: View): boolean {
    const kind = KIND_KEYS[code];
    const arrow = ARROWS[key];
    if (kind) {
      controls.kind.value = kind;
      cursor.value ??= FIRST_CURSOR;
      announce(t(`kinds.${kind}`));
    } else if (arrow) moveCursor(arrow, view);
    else if ([' ', 'Enter'].includes(key) && !(target instanceof HTMLButtonElement)) {
      controls.sendTo((cursor.value ??= FIRST_CURSOR));
    } else return false;
    return true;
  }

  useGameKeys((event) => {
    const handle = field();
    if (!handle) return;
    if (event.code === 'KeyP' || event.key === 'Escape') {
      live.togglePause();
    } else if (['waiting', 'running'].includes(live.phase) && play(event, handle.view)) {
      event.preventDefault();
      handle.focus();
    }
  });
}
