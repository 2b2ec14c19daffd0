<script setup lang="ts">
import { RESULTS, type Tally } from './figures';

defineProps<{ tally: Partial<Tally> }>();
</script>

<template>
  <span class="bar flex" aria-hidden="true">
    <span
      v-for="result in RESULTS"
      :key="result"
      :class="result"
      :style="{ flexGrow: tally[result] }"
    />
  </span>
</template>

<style scoped>
.bar {
  overflow: hidden;
  border-radius: 4px;
}

.won {
  background: var(--blue);
}

.drawn {
  background: var(--edge);
}

/* Losses are hatched, so that colour is not the only signal. */
.lost {
  background: repeating-linear-gradient(135deg, var(--red) 0 2px, var(--red-wash) 2px 5px);
}
</style>
