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
    <ol
      class="plain-list grid justify-center gap-2xs text-narrow-m"
      :style="{ '--columns': Math.ceil((shown.length + blanks) / 2) }"
    >
      <li
        v-for="[place, step] in shown"
        :key="place"
        class="relative flex flex-wrap items-center justify-center bg-card text-blue semibold"
        :class="{ clash: clashing.includes(place) }"
      >
        <span aria-hidden="true">{{ step.guess }}</span>
        <component :is="ICONS[step.answer]" :size="15" aria-hidden="true" />
        <span class="visually-hidden">{{ describeStep(step) }}</span>
      </li>
      <li
        v-for="blank in blanks"
        :key="`blank ${blank}`"
        class="blank relative flex flex-wrap items-center justify-center bg-card text-blue semibold"
        aria-hidden="true"
      />
    </ol>
    <p class="faint">{{ describeTries(state) }}</p>
  </div>
</template>

<style scoped>
ol {
  grid-template-columns: repeat(var(--columns), minmax(0, max-content));
  margin-bottom: var(--space-2xs);
}

li {
  width: 5em;
  max-width: 100%;
  min-height: 1.8em;
  padding: 0 var(--space-3xs);
  border: 1.5px solid var(--blue);
  border-radius: 8px;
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
