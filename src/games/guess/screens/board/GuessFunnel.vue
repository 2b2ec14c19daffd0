<script setup lang="ts">
import type { Step } from '../../rules/turns';
import type { Range } from '../../rules/levels';
import GuessLine from './GuessLine.vue';
import { describeStep } from '../remarks';

/** A row for each guess, on the stretch of the line that was still possible. */
defineProps<{ title?: string; range: Range; steps: readonly Step[] }>();
</script>

<template>
  <div>
    <h2 v-if="title">{{ title }}</h2>
    <ol class="plain-list" :style="{ '--digits': String(range.high).length }">
      <li
        v-for="(step, index) in steps"
        :key="index"
        class="grid items-center gap-2xs"
        :class="step.answer"
      >
        <b class="semibold text-center nowrap" aria-hidden="true">{{ step.guess }}</b>
        <GuessLine slim :range="range" :possible="step.among" :steps="[step]" />
        <span class="visually-hidden">{{ describeStep(step) }}</span>
      </li>
    </ol>
  </div>
</template>

<style scoped>
h2 {
  margin-bottom: var(--space-3xs);
  font-size: var(--text-m);
}

li {
  min-height: clamp(20px, 3.8cqh, 30px);
  grid-template-columns: calc(var(--digits) * 1ch + 6px) 1fr;
}

b {
  border-radius: 6px;
}

.right b {
  background: var(--green);
  color: var(--on-ink);
}
</style>
