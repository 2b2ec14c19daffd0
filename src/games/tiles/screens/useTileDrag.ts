import { useEventListener } from '@vueuse/core';
import { computed, proxyRefs, shallowRef } from 'vue';
import type { Cell } from '@/core/lib/grid';
import type { Draft, RackTile } from './useDraft';

/** A browser still takes a finger that slides less than this for a tap. */
const SLOP_PX = 15;

interface Drag {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  /** The square under the finger, or else the place on the rack. */
  readonly cell?: Cell;
  readonly place?: number;
}

function numberAt(element: Element | null, name: 'cell' | 'place'): number | undefined {
  const text = element?.closest<HTMLElement>(`[data-${name}]`)?.dataset[name];
  return text === undefined ? undefined : Number(text);
}

/** Drags a tile between the rack and the board. The draft changes only when the tile is dropped. */
export function useTileDrag(draft: Draft) {
  const drag = shallowRef<Drag | null>(null);
  let press: { id: number; start: PointerEvent } | null = null;
  let hasDragged = false;

  function pressedTile({ target }: PointerEvent): RackTile | undefined {
    const [cell, place] = [
      numberAt(target as Element, 'cell'),
      numberAt(target as Element, 'place'),
    ];
    if (cell !== undefined) return draft.tileAt(cell);
    return place === undefined ? undefined : draft.tiles[place];
  }

  function end(): void {
    press = drag.value = null;
  }

  useEventListener('pointermove', ({ pointerId, clientX: x, clientY: y }) => {
    if (press?.start.pointerId !== pointerId) return;
    hasDragged ||= Math.hypot(x - press.start.clientX, y - press.start.clientY) >= SLOP_PX;
    if (!hasDragged) return;
    const under = document.elementFromPoint(x, y);
    drag.value = {
      id: press.id,
      x,
      y,
      cell: numberAt(under, 'cell'),
      place: numberAt(under, 'place'),
    };
  });
  useEventListener('pointercancel', end);
  useEventListener('pointerup', ({ pointerId }) => {
    if (press?.start.pointerId !== pointerId) return;
    if (drag.value) {
      const { id, cell, place } = drag.value;
      if (cell !== undefined) draft.put(id, cell);
      else draft.arrange(id, place ?? draft.tiles.findIndex((each) => each.id === id));
    }
    end();
  });

  return proxyRefs({
    current: drag,
    tile: computed(() => draft.tiles.find(({ id }) => id === drag.value?.id)),
    /** This changes less often than `current`, and so spares the board. */
    cell: computed(() => drag.value?.cell),
    place: computed(() => drag.value?.place),
    begin(event: PointerEvent): void {
      const tile = event.isPrimary && event.button === 0 ? pressedTile(event) : undefined;
      end();
      hasDragged = false;
      if (tile) press = { id: tile.id, start: event };
    },
    /** Whether a click is a tap, and not what a browser sends at the end of a drag. */
    isTap: (event: MouseEvent): boolean => !hasDragged || event.detail === 0,
  });
}
