<script setup lang="ts">
import { Trophy } from '@lucide/vue';
import { vUnasked } from '@/ui/shields';

defineProps<{ title: string; ink: 'blue' | 'red' | 'text'; isCelebration: boolean }>();
</script>

<template>
  <section
    v-unasked
    class="result grid scroll-y rounded bg-card text-center"
    tabindex="0"
    :aria-label="title"
    :style="{ '--ink': `var(--${ink})` }"
  >
    <h2 class="flex items-center gap-s wrap-anywhere">
      <Trophy v-if="isCelebration" :size="30" aria-hidden="true" />
      <span :class="{ highlighted: isCelebration }">{{ title }}</span>
    </h2>
    <slot />
  </section>
</template>

<style scoped>
.result {
  align-content: safe center;
  justify-items: center;
  gap: clamp(0px, 2cqh - 10px, 10px);
  margin: 0 var(--space-xs) var(--space-3xs);
  padding: var(--space-3xs) var(--space-s);
  border: 2px solid var(--ink);
  container: result / size;
  animation: stamp 0.35s 0.5s backwards ease-out;
}

h2 {
  max-width: 100%;
  color: var(--ink);
  font-size: var(--text-fit-xl);
}

.highlighted {
  padding: 0 var(--space-xs);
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
