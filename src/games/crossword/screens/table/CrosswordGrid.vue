<script setup lang="ts">
import { computed } from 'vue';
import LetterGrid from '@/kit/letterGrid/LetterGrid.vue';
import type { Cursor } from '../../rules/cursor';
import type { CrosswordState } from '../../rules/turns';
import { cellViews, withWordLit } from './cellViews';

const { state, cursor } = defineProps<{ state: CrosswordState; cursor?: Cursor }>();

const standing = computed(() => cellViews(state));
const cells = computed(() => withWordLit(standing.value, cursor?.slot));
</script>

<template>
  <LetterGrid :size="state.size" :cells :cursor="cursor?.cell" />
</template>

<style scoped>
/* A contained row is rounded to pixels by itself, and would clip the border of the row above. */
.letter-grid :deep(.row) {
  contain: none;
}

.letter-grid :deep(.none) {
  border: 1px solid transparent;
  background: color-mix(in srgb, var(--cover) 12%, var(--paper));
  cursor: default;
}

.letter-grid :deep(.open),
.letter-grid :deep(.solved) {
  background-color: var(--card);
  color: var(--blue);
  border: 1px solid var(--edge);
}

.letter-grid :deep(.solved) {
  background-color: var(--green-wash);
  color: var(--green);
}

.letter-grid :deep(.word) {
  background-color: var(--highlight-wash);
}

/* A folded corner. */
.letter-grid :deep(.given) {
  background-image: linear-gradient(to bottom left, var(--blue) 14%, transparent 0);
  color: var(--text);
}

.letter-grid :deep(.cursor) {
  outline: max(2px, 0.08em) solid var(--blue);
  outline-offset: min(-2px, -0.08em);
  background-color: var(--highlight);
  color: var(--on-highlight);
}

.letter-grid :deep(.wrong) {
  background: linear-gradient(to top left, transparent 46%, var(--red) 48% 52%, transparent 54%)
    var(--red-wash);
  color: var(--red);
}

.letter-grid:focus-visible :deep(.cursor) {
  outline-color: var(--green);
}

.letter-grid :deep([data-number]) {
  position: relative;
}

.letter-grid :deep([data-number]::after) {
  content: attr(data-number);
  position: absolute;
  top: 0.08em;
  left: 0.14em;
  font-size: var(--text-corner);
  font-weight: 500;
}

.letter-grid :deep(span) {
  margin: 0.16em 0 0 0.08em;
}

.letter-grid :deep(.solved span) {
  animation: settle 0.35s ease-out;
}

@keyframes settle {
  from {
    scale: 1.6;
  }
}
</style>
