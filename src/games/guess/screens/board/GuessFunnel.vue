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
      <li v-for="(step, index) in steps" :key="index" :class="step.answer">
        <b aria-hidden="true">{{ step.guess }}</b>
        <GuessLine slim :range="range" :possible="step.among" :steps="[step]" />
        <span class="visually-hidden">{{ describeStep(step) }}</span>
      </li>
    </ol>
  </div>
</template>

<style scoped>
h2 {
  margin-bottom: 2px;
  font-size: 0.9375rem;
}

li {
  display: grid;
  min-height: clamp(20px, 3.8cqh, 30px);
  grid-template-columns: calc(var(--digits) * 1ch + 6px) 1fr;
  align-items: center;
  gap: 4px;
}

b {
  border-radius: 6px;
  font-weight: 600;
  text-align: center;
  white-space: nowrap;
}

.right b {
  background: var(--green);
  color: var(--on-ink);
}
</style>
