<script setup lang="ts">
import { computed, useId, type Component } from 'vue';
import { cellAt, type Cell } from '@/lib/grid';
import { range } from '@/lib/numbers';
import { t } from './messages';

/** A square of cells that knows no rules. The slot lies over it. */
const { size, cells, cursor } = defineProps<{
  size: number;
  /** The plain values that each cell is drawn from, along the rows. */
  cells: readonly object[];
  /** Draws one cell from its values, `isCursor`, and its `place` in words. */
  cellComponent: Component;
  cursor?: Cell;
}>();
const emit = defineEmits<{ press: [cell: Cell] }>();
const id = useId();

/** One listener for the whole grid, so that a cell is redrawn only when its own look changes. */
function press(event: MouseEvent): void {
  const cell = (event.target as Element).closest<HTMLElement>('[data-cell]')?.dataset.cell;
  if (cell !== undefined) emit('press', Number(cell));
}

/** A tap changes a row or a column, and a row whose `look` is unchanged is not drawn again. */
const rows = computed(() =>
  range(size).map((row) => {
    const inRow = range(size).map((col) => cellAt(size, row, col));
    const look = inRow.map((cell) => [Object.values(cells[cell] ?? {}), cell === cursor]);
    return { inRow, look: look.join() };
  }),
);
</script>

<template>
  <div
    role="grid"
    class="grid"
    translate="no"
    :style="{ '--size': size }"
    :aria-activedescendant="cursor === undefined ? undefined : `${id}-${cursor}`"
    @click="press"
  >
    <div v-for="({ inRow, look }, row) in rows" :key="row" v-memo="[look]" role="row" class="row">
      <component
        :is="cellComponent"
        v-for="(cell, col) in inRow"
        :id="`${id}-${cell}`"
        :key="cell"
        v-bind="cells[cell]"
        role="gridcell"
        class="cell"
        :data-cell="cell"
        :place="t('cell', { row: row + 1, col: col + 1 })"
        :is-cursor="cell === cursor"
      />
    </div>
    <slot />
  </div>
</template>

<style scoped>
.grid {
  position: relative;
  display: flex;
  width: 100%;
  height: 100%;
  flex-direction: column;
  outline: none;
  background: var(--card);
  container-type: size;
  -webkit-user-select: none;
  user-select: none;
}

.row {
  display: flex;
  min-height: 0;
  flex: 1;
  contain: strict;
  font-size: calc(62cqw / var(--size));
}

.cell {
  position: relative;
  display: grid;
  min-width: 0;
  flex: 1;
  place-content: center;
  contain: size layout;
  font-weight: 700;
  line-height: 1;
}
</style>
