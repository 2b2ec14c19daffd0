<script setup lang="ts">
import { encode } from 'uqr';
import { computed } from 'vue';

const { text } = defineProps<{ text: string; label: string }>();

const code = computed(() => {
  const { data, size } = encode(text, { ecc: 'L', boostEcc: true, border: 4 });
  const squares = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : '')));
  return { size, path: squares.join('') };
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
