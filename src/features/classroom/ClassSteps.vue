<script setup lang="ts">
import { t } from '@/kit/results/messages';

const STEPS = ['share', 'test', 'gather'] as const;
</script>

<template>
  <section class="steps">
    <h2 class="text-l">{{ t('steps.title') }}</h2>
    <ol>
      <li v-for="step in STEPS" :key="step">{{ t(`steps.${step}`) }}</li>
    </ol>
    <slot />
  </section>
</template>

<style scoped>
.steps,
ol {
  display: grid;
  gap: var(--space-s);
}

.steps {
  max-width: 37rem;
}

ol {
  padding-left: 1.5em;
}

li::marker {
  color: var(--blue);
  font-weight: 600;
}
</style>
