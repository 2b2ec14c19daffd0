<script setup lang="ts">
import { ZoomIn, ZoomOut } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { useTemplateRef, watch } from 'vue';
import { cellAt, colOf, rowOf, type Cell } from '@/core/lib/grid';
import AppButton from '@/ui/AppButton.vue';
import { vDragged } from '@/ui/dragged';
import { t } from './messages';
import { useBoardGestures, useZoom, type Point } from './useZoom';

/** Zooms and pans a square board `--board-side` wide. It fills the grid areas `board` and `zoom`. */
const { size, cursor, focus, grabs, closeUp } = defineProps<{
  size: number;
  /** These two cells are kept in sight as they move. */
  cursor: Cell;
  focus?: Cell;
  /** The cells of a move in the making. A small board zooms to them, and out again when none is left. */
  closeUp?: readonly Cell[];
  /** Says whether a drag from this cell moves a piece. Any other drag pans. */
  grabs?: (cell: Cell, isZoomed: boolean) => boolean;
}>();
const emit = defineEmits<{ drag: [rows: number, cols: number] }>();

const SMALLEST_TO_ZOOM = 13;
const SMALL_CELL_PX = 28;

const frame = useTemplateRef<HTMLElement>('frame');
const zoom = useZoom(() => size);

const pointOf = (cell: Cell): Point => ({
  x: (colOf(size, cell) + 0.5) / size,
  y: (rowOf(size, cell) + 0.5) / size,
});

const gestures = useBoardGestures(zoom, {
  grabsPiece: ({ x, y }) =>
    grabs?.(cellAt(size, Math.floor(y * size), Math.floor(x * size)), zoom.isZoomed.value) ?? false,
  dragPiece: ({ x, y }) => emit('drag', Math.round(y * size), Math.round(x * size)),
});

// Not through the template: where the clock is held still, Vue gives an event to one listener only.
useEventListener(frame, 'click', gestures.passOnlyTaps, {
  capture: true,
});

watch(
  () => closeUp,
  (cells = [], before = []) => {
    const [first] = cells;
    if (first === undefined) {
      if (before.length > 0 && zoom.isZoomed.value) zoom.toggle(pointOf(cursor));
      return;
    }
    const isSmall = (frame.value?.clientWidth ?? 0) < size * SMALL_CELL_PX;
    if (isSmall && before.length === 0 && !zoom.isZoomed.value) zoom.closeIn(pointOf(first));
    zoom.include(cells.map(pointOf));
  },
);

for (const followed of [() => cursor, () => focus])
  watch(followed, (cell) => cell !== undefined && zoom.reveal(pointOf(cell)));
</script>

<template>
  <div ref="frame" v-dragged class="frame" v-on="gestures.handlers">
    <div
      class="view"
      :class="{ held: zoom.isHeld.value }"
      :style="{ transform: zoom.transform.value }"
    >
      <slot />
    </div>
  </div>
  <AppButton
    v-if="size >= SMALLEST_TO_ZOOM || zoom.isZoomed.value"
    class="zoom"
    :class="{ raised: pointOf(cursor).y > 0.5 }"
    kind="quiet"
    :icon="zoom.isZoomed.value ? ZoomOut : ZoomIn"
    :label="t(zoom.isZoomed.value ? 'zoomOut' : 'zoomIn')"
    @click="zoom.toggle(pointOf(focus ?? cursor))"
  />
</template>

<style scoped>
.frame {
  width: var(--board-side);
  height: var(--board-side);
  grid-area: board;
  place-self: center;
  overflow: clip;
  border: 1.5px solid var(--blue);
  border-radius: 4px;
  cursor: pointer;
}

.view {
  height: 100%;
  transform-origin: 0 0;
}

.zoom {
  grid-area: zoom;
  place-self: center;
}

/* A short screen has no room beside the board, so the button takes a corner away from the cursor. */
@container screen (not (min-height: 30rem)) and (not (aspect-ratio > 1)) {
  .zoom.zoom {
    --to-edge: calc((var(--board-side) - var(--target)) / 2 - var(--space-3xs));
    grid-area: board;
    background: var(--card);
    opacity: 0.85;
    translate: var(--to-edge) var(--to-edge);
  }

  .zoom.zoom.raised {
    translate: var(--to-edge) calc(-1 * var(--to-edge));
  }
}
</style>
