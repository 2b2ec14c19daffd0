<script setup lang="ts">
import { shallowRef, useId } from 'vue';
import { ARROWS } from '@/kit/letterGrid/physicalKeys';
import ZoomFrame from '@/kit/letterGrid/ZoomFrame.vue';
import { t } from '../../messages';
import { centreOf, stepFrom, type Cell } from '../../rules/grid';
import BoardGrid from './BoardGrid.vue';
import type { BoardView } from './boardView';

const { view } = defineProps<{ view: BoardView }>();
const emit = defineEmits<{ tap: [cell: Cell]; grab: []; drag: [rows: number, cols: number] }>();

const keysId = useId();
const cursor = shallowRef(centreOf(view.size));

/** With nothing to pan, the ghost follows a drag from anywhere, so the finger need not hide it. */
function grabsGhost(cell: Cell, isZoomed: boolean): boolean {
  const grabs = !isZoomed || /fits|refused|fault/.test(view.cells[cell]?.look ?? '');
  if (grabs) emit('grab');
  return grabs;
}

function press(cell: Cell): void {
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
</script>

<template>
  <ZoomFrame
    :size="view.size"
    :cursor
    :focus="view.focus"
    :grabs="grabsGhost"
    @drag="(rows, cols) => emit('drag', rows, cols)"
  >
    <BoardGrid
      :view
      :cursor
      :aria-label="t('board.label')"
      :aria-describedby="keysId"
      tabindex="0"
      @press="press"
      @keydown="keydown"
    />
    <p :id="keysId" hidden>{{ t('board.keys') }}</p>
  </ZoomFrame>
</template>
