<script setup lang="ts">
/** By itself, so that nothing else in the tray is rendered again at every tick. */
defineProps<{ share: () => number }>();
</script>

<template>
  <span :style="{ transform: `scaleY(${share()})` }" />
</template>

<style scoped>
span {
  position: absolute;
  z-index: -1;
  inset: 0;
  background: color-mix(in srgb, var(--edge) 40%, transparent);
  transform-origin: bottom;
  will-change: transform;
}
</style>
