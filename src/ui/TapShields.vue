<script setup lang="ts">
import { shields } from './shields';
</script>

<template>
  <!-- Preventing mousedown leaves the focus where it is. -->
  <div
    v-for="({ x, y, width, height }, index) in shields"
    :key="index"
    class="shield"
    :style="{ left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` }"
    @mousedown.prevent
  />
</template>

<style scoped>
.shield {
  position: fixed;
  z-index: 100;
}
</style>
