<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../../messages';
import { halvingSteps, type Step } from '../../rules/turns';
import { enoughTries, type Range } from '../../rules/levels';
import GuessFunnel from './GuessFunnel.vue';

const { limits, secret } = defineProps<{ limits: Range; steps: readonly Step[]; secret: number }>();

const halving = computed(() => halvingSteps(limits, secret));
</script>

<template>
  <section
    class="relative grid scroll-y rounded bg-card"
    tabindex="0"
    :aria-label="t('halving.title')"
  >
    <GuessFunnel :title="t('halving.you')" :range="limits" :steps="steps" />
    <GuessFunnel :title="t('halving.halving')" :range="limits" :steps="halving" />
    <p class="faint">{{ t('halving.lesson', { count: enoughTries(limits) }) }}</p>
  </section>
</template>

<style scoped>
section {
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-s) var(--space-l);
  padding: var(--space-s) var(--space-m);
  border: 1.5px solid var(--rule);
}

p {
  grid-column: span 2;
}
</style>
