<script setup lang="ts">
import { ZoomIn, ZoomOut } from '@lucide/vue';
import { shallowRef, useId, watch } from 'vue';
import { t } from '../../messages';
import AppButton from '@/ui/AppButton.vue';
import { cellAt, centreOf, colOf, rowOf, stepFrom, type Cell } from '../../rules/grid';
import type { Direction } from '../../rules/record';
import BoardGrid from './BoardGrid.vue';
import type { BoardView } from './boardView';
import { useBoardGestures } from './useBoardGestures';
import { useZoom, type Point } from './useZoom';

const { view } = defineProps<{ view: BoardView }>();
const emit = defineEmits<{ tap: [cell: Cell]; grab: []; drag: [rows: number, cols: number] }>();

const SMALLEST_TO_ZOOM = 13;
const ARROWS: Partial<Record<string, [Direction, number]>> = {
  ArrowLeft: ['across', -1],
  ArrowRight: ['across', 1],
  ArrowUp: ['down', -1],
  ArrowDown: ['down', 1],
};

const keysId = useId();
const cursor = shallowRef(centreOf(view.size));
const zoom = useZoom(() => view.size);

const pointOf = (cell: Cell): Point => ({
  x: (colOf(view.size, cell) + 0.5) / view.size,
  y: (rowOf(view.size, cell) + 0.5) / view.size,
});

const gestures = useBoardGestures(zoom, {
  // With nothing to pan, the ghost follows a drag from anywhere, so the finger need not hide it.
  grabsGhost({ x, y }) {
    const cell = cellAt(view.size, Math.floor(y * view.size), Math.floor(x * view.size));
    const grabs = !zoom.isZoomed.value || view.cells[cell]?.mark !== undefined;
    if (grabs) emit('grab');
    return grabs;
  },
  dragGhost: ({ x, y }) => emit('drag', Math.round(y * view.size), Math.round(x * view.size)),
});

function press(cell: Cell, event: MouseEvent): void {
  if (!gestures.isTap(event)) return;
  cursor.value = cell;
  emit('tap', cell);
}

function keydown(event: KeyboardEvent): void {
  const arrow = ARROWS[event.key];
  if (arrow) cursor.value = stepFrom(view.size, cursor.value, ...arrow) ?? cursor.value;
  else if (event.key === 'Enter' || event.key === ' ') emit('tap', cursor.value);
  else return;
  event.preventDefault();
}

watch(cursor, (cell) => zoom.reveal(pointOf(cell)));
watch(
  () => view.focus,
  (cell) => cell !== undefined && zoom.reveal(pointOf(cell)),
);
</script>

<template>
  <div class="frame" v-on="gestures.handlers">
    <BoardGrid
      :view="view"
      :cursor="cursor"
      :style="{ transform: zoom.transform.value }"
      :aria-label="t('board.label')"
      :aria-describedby="keysId"
      tabindex="0"
      @press="press"
      @keydown="keydown"
    />
    <p :id="keysId" hidden>{{ t('board.keys') }}</p>
  </div>
  <AppButton
    v-if="view.size >= SMALLEST_TO_ZOOM || zoom.isZoomed.value"
    class="zoom"
    kind="quiet"
    :icon="zoom.isZoomed.value ? ZoomOut : ZoomIn"
    :label="t(zoom.isZoomed.value ? 'board.zoomOut' : 'board.zoomIn')"
    @click="zoom.toggle(pointOf(view.focus ?? cursor))"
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
  touch-action: none;
}

.zoom {
  grid-area: zoom;
  align-self: center;
}
</style>
