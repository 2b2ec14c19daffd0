<script setup lang="ts">
import { Trophy } from '@lucide/vue';

defineProps<{ title: string; ink: 'blue' | 'red' | 'text'; isCelebration: boolean }>();
</script>

<template>
  <section class="result" tabindex="0" :aria-label="title" :style="{ '--ink': `var(--${ink})` }">
    <h2>
      <Trophy v-if="isCelebration" :size="30" aria-hidden="true" />
      <span :class="{ highlighted: isCelebration }">{{ title }}</span>
    </h2>
    <slot />
  </section>
</template>

<style scoped>
.result {
  display: grid;
  align-content: safe center;
  justify-items: center;
  gap: clamp(0px, 2cqh - 10px, 10px);
  margin: 0 6px 2px;
  padding: 2px 8px;
  overflow-y: auto;
  border: 2px solid var(--ink);
  border-radius: var(--radius);
  background: var(--card);
  container: result / size;
  text-align: center;
  animation: stamp 0.35s 0.5s backwards ease-out;
}

h2 {
  display: flex;
  max-width: 100%;
  align-items: center;
  gap: 8px;
  color: var(--ink);
  font-size: clamp(1.25rem, 14cqh, 2.25rem);
  overflow-wrap: anywhere;
}

.highlighted {
  padding: 0 6px;
  background: linear-gradient(var(--highlight-wash) 0 0) 0 80% / 100% 55% no-repeat;
  animation: highlight 0.6s 0.8s backwards;
}

@keyframes stamp {
  from {
    opacity: 0;
    rotate: -4deg;
    scale: 0.8;
  }
}

@keyframes highlight {
  from {
    background-size: 0 55%;
  }
}
</style>
