<script setup lang="ts">
import { computed } from 'vue';
import { qrSquares } from './qrSquares';

const { text } = defineProps<{ text: string; label: string }>();

const code = computed(() => {
  const rows = qrSquares(text);
  const squares = rows.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : '')));
  return { size: rows.length, path: squares.join('') };
});
</script>

<template>
  <!-- Black on white in either theme, for the sake of every scanner. -->
  <svg
    :viewBox="`0 0 ${code.size} ${code.size}`"
    role="img"
    :aria-label="label"
    shape-rendering="crispEdges"
  >
    <rect :width="code.size" :height="code.size" fill="#fff" />
    <path :d="code.path" fill="#000" />
  </svg>
</template>
