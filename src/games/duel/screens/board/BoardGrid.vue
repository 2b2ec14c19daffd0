<script setup lang="ts">
import { computed, useId } from 'vue';
import { range } from '@/lib/numbers';
import { colOf, rowOf, type Cell } from '../../rules/grid';
import BoardCell from './BoardCell.vue';
import type { BoardView } from './boardView';

const { view, cursor } = defineProps<{ view: BoardView; cursor?: Cell }>();
const emit = defineEmits<{ press: [cell: Cell, event: MouseEvent] }>();
const id = useId();

/** One listener for the whole grid, so that a cell is redrawn only when its own look changes. */
function press(event: MouseEvent): void {
  const cell = (event.target as Element).closest<HTMLElement>('[data-cell]')?.dataset.cell;
  if (cell !== undefined) emit('press', Number(cell), event);
}

/** A tap changes a row or a column, and a row whose `look` is unchanged is not drawn again. */
const rows = computed(() =>
  range(view.size).map((row) => {
    const cells = view.cells.slice(row * view.size, (row + 1) * view.size);
    const look = cells.map((each) => [
      each.letter,
      each.ink,
      each.mark,
      each.writeOrder,
      each.cell === cursor,
    ]);
    return { cells, look: look.join() };
  }),
);

const percent = (index: number): string => `${(100 * (index + 0.5)) / view.size}%`;
</script>

<template>
  <div
    role="grid"
    class="grid"
    :style="{ '--size': view.size }"
    :aria-activedescendant="cursor === undefined ? undefined : `${id}-${cursor}`"
    @click="press"
  >
    <div v-for="({ cells, look }, row) in rows" :key="row" v-memo="[look]" role="row" class="row">
      <BoardCell
        v-for="{ cell, ...shown } in cells"
        :id="`${id}-${cell}`"
        :key="cell"
        v-bind="shown"
        :data-cell="cell"
        :row="row"
        :col="colOf(view.size, cell)"
        :is-cursor="cell === cursor"
      />
    </div>
    <span
      v-if="view.gain"
      :key="view.gain.turn"
      class="gain hand"
      :style="{
        top: percent(rowOf(view.size, view.gain.cell)),
        left: percent(colOf(view.size, view.gain.cell)),
        background: `var(--${view.gain.ink})`,
      }"
      aria-hidden="true"
    >
      +{{ view.gain.points }}
    </span>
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
  transform-origin: 0 0;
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

.gain {
  position: absolute;
  padding: 0 0.45em;
  border-radius: 1em;
  color: var(--on-ink);
  font-size: 6.5cqw;
  pointer-events: none;
  translate: -50% -50%;
  visibility: hidden;
  animation: float 1.3s 0.35s ease-out;
}

@keyframes float {
  0% {
    scale: 0.4;
    visibility: visible;
  }
  15%,
  70% {
    opacity: 1;
    scale: 1;
  }
  100% {
    opacity: 0;
    translate: -50% -170%;
    visibility: visible;
  }
}
</style>
