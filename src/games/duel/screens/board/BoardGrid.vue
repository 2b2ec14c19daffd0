<script setup lang="ts">
import LetterGrid from '@/kit/letterGrid/LetterGrid.vue';
import { colOf, rowOf } from '@/core/lib/grid';
import type { BoardView } from './boardView';

const { view } = defineProps<{ view: BoardView }>();

const percent = (index: number): string => `${(100 * (index + 0.5)) / view.size}%`;
</script>

<template>
  <LetterGrid :size="view.size" :cells="view.cells">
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
.letter-grid :deep(.cell) {
  box-shadow: inset 0 0 0 0.5px var(--rule);
}

.letter-grid :deep(.blue) {
  background-color: var(--blue-wash);
  color: var(--blue);
}

.letter-grid :deep(.red) {
  border-radius: 30%;
  background-color: var(--red-wash);
  color: var(--red);
  box-shadow: none;
}

.letter-grid :deep(.double.empty) {
  background: var(--highlight);
  color: var(--on-highlight);
}

.letter-grid :deep(.double.empty::before) {
  content: '×2';
  font-size: var(--text-tiny);
  font-weight: 600;
}

.letter-grid :deep(.double:not(.empty)) {
  background-image: linear-gradient(to bottom left, #f0b90b 21%, transparent 0);
}

.letter-grid :deep(.last) {
  box-shadow: inset 0 0 0 0.07em;
}

.letter-grid :deep(.last span) {
  animation: write 0.22s calc(var(--order) * 70ms) backwards ease-out;
}

.letter-grid :deep(.fits),
.letter-grid :deep(.refused),
.letter-grid :deep(.fault),
.letter-grid :deep(.chosen) {
  border-radius: 0.18em;
  outline: max(1.5px, 0.09em) dashed;
  outline-offset: min(-2px, -0.12em);
  box-shadow: none;
}

.letter-grid :deep(.fits) {
  background-color: var(--green-wash);
  color: var(--green);
}

.letter-grid :deep(.open:not(.double)) {
  background-color: var(--green-wash);
}

.letter-grid :deep(.open.open.open::before) {
  width: 0.45em;
  height: 0.45em;
  border-radius: 50%;
  background: var(--green);
  content: '';
  font-size: inherit;
}

.letter-grid :deep(.refused) {
  background-color: var(--card);
  color: var(--faint);
  outline-style: dotted;
}

.letter-grid :deep(.fault.fault.fault) {
  background-color: var(--red);
  color: var(--on-ink);
  outline-style: solid;
}

.letter-grid :deep(.chosen) {
  outline-color: var(--green);
  outline-style: solid;
}

.letter-grid:focus-visible :deep(.cursor) {
  outline: 3px solid var(--text);
  outline-offset: -2px;
}

@keyframes write {
  from {
    opacity: 0;
    scale: 1.5;
  }
}

.gain {
  position: absolute;
  padding: 0 0.45em;
  border-radius: 1em;
  color: var(--on-ink);
  font-size: var(--text-fit-l);
  pointer-events: none;
  translate: -50% -50%;
  opacity: 0;
  animation: float 1.3s 0.35s ease-out;
}

@keyframes float {
  0% {
    opacity: 1;
    scale: 0.4;
  }
  15%,
  70% {
    opacity: 1;
    scale: 1;
  }
  100% {
    opacity: 0;
    translate: -50% -170%;
  }
}
</style>
