<script setup lang="ts">
import { computed } from 'vue';
import LetterGrid from '@/kit/letterGrid/LetterGrid.vue';
import { SIZE } from '../rules/board';
import { boardCells, type BoardView } from './boardCells';

const { view } = defineProps<{ view: BoardView }>();

const cells = computed(() => boardCells(view));
</script>

<template>
  <LetterGrid :size="SIZE" :cells :cursor="view.cursor?.cell" />
</template>

<style scoped>
.letter-grid :deep(.cell) {
  position: relative;
  background: var(--fill, none);
  box-shadow: inset 0 0 0 0.5px var(--rule);
}

.letter-grid :deep(.square span) {
  font-size: var(--text-tiny);
  font-weight: 600;
}

.letter-grid :deep(.letter2) {
  --fill: var(--blue-wash);
  color: var(--blue);
}

.letter-grid :deep(.letter3) {
  --fill: color-mix(in srgb, var(--blue) 22%, var(--blue-wash));
}

.letter-grid :deep(.word2) {
  --fill: var(--red-wash);
  color: var(--red);
}

.letter-grid :deep(.word3) {
  --fill: color-mix(in srgb, var(--red) 28%, var(--red-wash));
}

.letter-grid :deep(:is(.star, .arrow) span) {
  display: none;
}

.letter-grid :deep(:is(.star, .arrow)::before) {
  position: absolute;
  background: currentcolor;
  clip-path: polygon(
    50% 0,
    63% 34%,
    100% 36%,
    71% 60%,
    81% 96%,
    50% 76%,
    19% 96%,
    29% 60%,
    0 36%,
    37% 34%
  );
  content: '';
  inset: 16%;
}

.letter-grid :deep(.cell.arrow::before) {
  background: var(--blue);
  clip-path: polygon(5% 38%, 50% 38%, 50% 10%, 98% 50%, 50% 90%, 50% 62%, 5% 62%);
}

.letter-grid :deep(.cell.down::before) {
  rotate: 90deg;
}

.letter-grid :deep(.in-line) {
  background: color-mix(in srgb, var(--blue) 16%, var(--fill, var(--card)));
}

.letter-grid :deep(.hinted) {
  --fill: var(--green-wash);
  outline: 0.14em dashed var(--green);
  outline-offset: -0.14em;
}

.letter-grid :deep(.tile) {
  --fill: var(--highlight);
  border-radius: 0.24em;
  color: var(--on-highlight);
  box-shadow:
    inset 0 0 0 0.5px var(--card),
    inset 0 -0.12em rgb(0 0 0 / 0.18);
}

.letter-grid :deep(.tile span) {
  translate: -0.08em -0.06em;
}

.letter-grid :deep(.tile::after) {
  position: absolute;
  right: 0.14em;
  bottom: 0.22em;
  content: attr(data-number);
  font-size: var(--text-corner);
  font-weight: 600;
  letter-spacing: -0.1em;
}

.letter-grid :deep(.blank) {
  border-radius: 50%;
}

.letter-grid :deep(.blank span) {
  translate: none;
}

.letter-grid :deep(.last) {
  --fill: var(--blue-wash);
  color: var(--blue);
  box-shadow: inset 0 0 0 0.11em;
  animation: land 0.25s calc(var(--order) * 80ms) backwards ease-out;
}

.letter-grid :deep(.last.red) {
  --fill: var(--red);
  color: var(--on-ink);
  box-shadow: inset 0 0 0 0.5px var(--card);
}

.letter-grid :deep(.tried) {
  --fill: var(--blue);
  color: var(--on-ink);
}

.letter-grid :deep(.playable) {
  --fill: var(--green);
}

.letter-grid :deep(.fault) {
  outline: 0.14em dashed var(--red);
  outline-offset: -0.14em;
}

.letter-grid :deep(.fault.tried) {
  --fill: var(--card);
  color: var(--red);
}

.letter-grid :deep(:is(.cursor, .target)) {
  border-radius: 0.24em;
  outline: 0.14em solid var(--blue);
  outline-offset: -0.14em;
}

.letter-grid:focus-visible :deep(.cursor) {
  outline-color: var(--green);
}

@keyframes land {
  from {
    opacity: 0;
    scale: 1.6;
  }
}
</style>
