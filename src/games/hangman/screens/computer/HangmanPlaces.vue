<script setup lang="ts">
import { t } from '../../messages';
import { CUES, playCue } from '@/ui/cues';
import type { Cell } from '../../rules/turns';

/** The word as buttons, on which the player marks where `letter` falls. */
defineProps<{ cells: readonly Cell[]; letter?: string }>();
const marked = defineModel<number[]>({ required: true });

function toggle(place: number): void {
  const others = marked.value.filter((other) => other !== place);
  marked.value = others.length < marked.value.length ? others : [...others, place];
  playCue(CUES.tap);
}
</script>

<template>
  <div class="hand flex flex-wrap justify-center" role="group" :aria-label="t('computer.mark')">
    <button
      v-for="(cell, place) in cells"
      :key="place"
      class="grid rounded"
      type="button"
      :disabled="cell !== null"
      :aria-label="[t('computer.place', { place: place + 1 }), cell].filter(Boolean).join(': ')"
      :aria-pressed="marked.includes(place)"
      @click="toggle(place)"
    >
      <span v-if="cell || marked.includes(place)" class="grid place-center bg-card text-faint">
        {{ cell ?? letter }}
      </span>
      <span v-else class="number grid place-center bg-card text-faint">{{ place + 1 }}</span>
    </button>
  </div>
</template>

<style scoped>
button {
  width: clamp(44px, 7cqw, 64px);
  height: clamp(46px, 8cqh, 68px);
  padding: var(--space-3xs);
  outline-offset: -2px;
}

span {
  border: 1.5px solid var(--edge);
  border-radius: 10px;
  font-size: var(--text-fit-xl);
}

.number {
  font: var(--text-s) var(--font-text);
}

[aria-pressed='true'] span {
  background: var(--highlight);
  color: var(--on-highlight);
}

:disabled span {
  border-color: transparent transparent var(--blue);
  border-radius: 0;
  background: none;
  color: var(--blue);
}
</style>
