<script setup lang="ts">
import type { Progress } from '@/core/memory/progress';

/** Green for the known words and yellow for those being learnt. Its figures belong in a text beside it. */
const { counts } = defineProps<{ counts?: Pick<Progress, 'total' | 'known' | 'learning'> }>();

/** One word of thousands still shows. */
const widthOf = (count = 0): string =>
  counts && count > 0 ? `max(6px, ${(100 * count) / counts.total}%)` : '0';
</script>

<template>
  <div class="bar" aria-hidden="true">
    <span class="known" :style="{ width: widthOf(counts?.known) }" />
    <span class="learning" :style="{ width: widthOf(counts?.learning) }" />
  </div>
</template>

<style scoped>
.bar {
  display: flex;
  height: 10px;
  overflow: hidden;
  border-radius: 5px;
  background: var(--rule);
}

span {
  transition: width 0.6s ease-out;
}

.known {
  background: var(--green);
}

.learning {
  background: color-mix(in srgb, var(--highlight), orange 30%);
}
</style>
