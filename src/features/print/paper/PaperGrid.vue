<script setup lang="ts">
import { t } from '../messages';
import { CELL } from '@/core/sheets/paper';

/** It takes the height that the page has left. In the slot, a cell is 10 units wide. */
defineProps<{ rows: number; cols: number }>();
</script>

<template>
  <div
    class="room"
    :style="{ minHeight: `${rows * CELL.least}mm`, maxHeight: `${rows * CELL.most}mm` }"
  >
    <svg
      class="absolute w-full h-full"
      :viewBox="`-0.3 -0.3 ${cols * 10 + 0.6} ${rows * 10 + 0.6}`"
      role="img"
      :aria-label="t('paper.grid', { rows, cols })"
      text-anchor="middle"
    >
      <slot />
    </svg>
  </div>
</template>

<style scoped>
.room {
  position: relative;
  flex: 1 0 0;
  margin-bottom: var(--gutter);
}
</style>
