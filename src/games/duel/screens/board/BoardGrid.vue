<script setup lang="ts">
import LetterGrid from '@/letters/LetterGrid.vue';
import { colOf, rowOf } from '@/lib/grid';
import BoardCell from './BoardCell.vue';
import type { BoardView } from './boardView';

const { view } = defineProps<{ view: BoardView }>();

const percent = (index: number): string => `${(100 * (index + 0.5)) / view.size}%`;
</script>

<template>
  <LetterGrid :size="view.size" :cells="view.cells" :cell-component="BoardCell">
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
  </LetterGrid>
</template>

<style scoped>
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
