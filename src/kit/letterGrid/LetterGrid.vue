<script setup lang="ts">
import { computed, useId } from 'vue';
import { cellAt, colOf, rowOf, type Cell } from '@/core/lib/grid';
import { range } from '@/core/lib/numbers';
import type { GridCell } from './gridCell';
import { t } from './messages';

/** A square of cells that knows no rules. The slot lies over it. */
const { size, cells, cursor } = defineProps<{
  size: number;
  /** The cells run along the rows, from the top left. */
  cells: readonly GridCell[];
  cursor?: Cell;
}>();
const emit = defineEmits<{ press: [cell: Cell] }>();
const id = useId();

/** One listener serves the whole grid, so that a cell is redrawn only when its own look changes. */
function press(event: MouseEvent): void {
  const cell = (event.target as Element).closest<HTMLElement>('[data-cell]')?.dataset.cell;
  if (cell !== undefined) emit('press', Number(cell));
}

const places = computed(() =>
  range(size * size).map((cell) =>
    t('cell', { row: rowOf(size, cell) + 1, col: colOf(size, cell) + 1 }),
  ),
);

/** A row is drawn again only when its `looks` change, or when a new language gives new `places`. */
const rows = computed(() =>
  range(size).map((row) => {
    const first = cellAt(size, row, 0);
    const inRow = cells.slice(first, first + size);
    const cursorCol =
      cursor !== undefined && rowOf(size, cursor) === row ? colOf(size, cursor) : -1;
    const looks = inRow.reduce((all, { letter, look }) => `${all}/${letter}${look}`, '');
    return { first, inRow, cursorCol, looks };
  }),
);
</script>

<template>
  <div
    role="grid"
    class="letter-grid relative w-full h-full bg-card"
    translate="no"
    :style="{ '--size': size }"
    :aria-activedescendant="cursor === undefined ? undefined : `${id}-${cursor}`"
    @click="press"
  >
    <div
      v-for="{ first, inRow, cursorCol, looks } in rows"
      :key="first"
      v-memo="[looks, cursorCol, places]"
      role="row"
      class="row flex"
    >
      <div
        v-for="({ letter, look, label, number, order }, col) in inRow"
        :id="`${id}-${first + col}`"
        :key="col"
        role="gridcell"
        :class="`cell ${look}${col === cursorCol ? ' cursor' : ''}`"
        :style="order === undefined ? undefined : { '--order': order }"
        :data-cell="first + col"
        :data-number="number"
        :aria-label="`${label}${label && ', '}${places[first + col]}`"
      >
        <span v-if="letter">{{ letter }}</span>
      </div>
    </div>
    <slot />
  </div>
</template>

<style scoped>
.letter-grid {
  outline: none;
  container-type: size;
  -webkit-user-select: none;
  user-select: none;
}

.row {
  /* A row is no flex item and has a size of its own, so a new letter lays out that row alone. */
  height: calc(100% / var(--size));
  contain: strict;
  /* The browser reuses the painting of an isolated part that has not changed. */
  isolation: isolate;
  font-size: calc(62cqw / var(--size));
}

.cell {
  display: grid;
  min-width: 0;
  flex: 1;
  place-content: center;
  contain: size;
  font-weight: 700;
  line-height: 1;
}

/* A dragged letter leaves the page, and the events of a touch that began on it would go with it. */
.cell span {
  pointer-events: none;
}
</style>
