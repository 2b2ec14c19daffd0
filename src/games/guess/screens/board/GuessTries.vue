<script setup lang="ts">
import { ArrowDown, ArrowUp, Check } from '@lucide/vue';
import { computed } from 'vue';
import { clashingSteps, type GuessState } from '../../rules/turns';
import { describeStep, describeTries } from '../remarks';

const { state } = defineProps<{ state: GuessState }>();

const ICONS = { higher: ArrowUp, lower: ArrowDown, right: Check };
/** A longer game shows only its latest tries. */
const MOST_SHOWN = 10;

const clashing = computed(() => (state.status === 'contradiction' ? clashingSteps(state) : []));
const shown = computed(() => [...state.steps.entries()].slice(-MOST_SHOWN));
const blanks = computed(() => Math.min(state.limits.tries, MOST_SHOWN) - shown.value.length);
</script>

<template>
  <div>
    <ol class="plain-list" :style="{ '--columns': Math.ceil((shown.length + blanks) / 2) }">
      <li v-for="[place, step] in shown" :key="place" :class="{ clash: clashing.includes(place) }">
        <span aria-hidden="true">{{ step.guess }}</span>
        <component :is="ICONS[step.answer]" :size="15" aria-hidden="true" />
        <span class="visually-hidden">{{ describeStep(step) }}</span>
      </li>
      <li v-for="blank in blanks" :key="`blank ${blank}`" class="blank" aria-hidden="true" />
    </ol>
    <p class="faint">{{ describeTries(state) }}</p>
  </div>
</template>

<style scoped>
ol {
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, max-content));
  justify-content: center;
  gap: 4px;
  margin-bottom: 4px;
  font-size: clamp(0.875rem, 2.4cqh, 1.25rem);
}

li {
  position: relative;
  display: flex;
  width: 5em;
  max-width: 100%;
  min-height: 1.8em;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  padding: 0 3px;
  border: 1.5px solid var(--blue);
  border-radius: 8px;
  background: var(--card);
  color: var(--blue);
  font-weight: 600;
}

.blank {
  border: 1.5px dashed var(--edge);
  background: none;
}

.clash {
  border-color: var(--red);
  background: var(--red);
  color: var(--on-ink);
}
</style>
