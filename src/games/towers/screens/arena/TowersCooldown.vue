<script setup lang="ts">
/** This is a component of its own, so that nothing else in the tray renders at every tick. */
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
