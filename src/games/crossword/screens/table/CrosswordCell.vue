<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../../messages';
import type { CellView } from './cellViews';

const { letter, kind, mark, place } = defineProps<
  CellView & { place: string; isCursor: boolean }
>();

const label = computed(() =>
  [letter || t(kind === 'none' ? 'cell.none' : 'cell.empty'), mark && t(`cell.${mark}`), place]
    .filter(Boolean)
    .join(', '),
);
</script>

<template>
  <div
    :class="[kind, mark, { word: isInWord, cursor: isCursor }]"
    :aria-label="label"
    :data-number="number"
  >
    <span v-if="letter" :key="kind">{{ letter }}</span>
  </div>
</template>

<style scoped>
.none {
  border: 1px solid transparent;
  background: color-mix(in srgb, var(--cover) 12%, var(--paper));
  cursor: default;
}

.open,
.solved {
  background: var(--card);
  color: var(--blue);
  border: 1px solid var(--edge);
}

.solved {
  background: var(--green-wash);
  color: var(--green);
}

.word {
  background: var(--highlight-wash);
}

.given {
  color: var(--text);
}

/* A folded corner. */
.given::before {
  position: absolute;
  inset: 0 0 72% 72%;
  background: var(--blue);
  clip-path: polygon(0 0, 100% 0, 100% 100%);
  content: '';
}

.cursor {
  outline: max(2px, 0.08em) solid var(--blue);
  outline-offset: min(-2px, -0.08em);
  background: var(--highlight);
  color: var(--on-highlight);
}

.wrong {
  background: linear-gradient(to top left, transparent 46%, var(--red) 48% 52%, transparent 54%)
    var(--red-wash);
  color: var(--red);
}

[role='grid']:focus-visible .cursor {
  outline-color: var(--green);
}

[data-number]::after {
  content: attr(data-number);
  position: absolute;
  top: 0.08em;
  left: 0.14em;
  font-size: 0.48em;
  font-weight: 500;
}

span {
  translate: 0.04em 0.08em;
}

.solved span {
  animation: settle 0.35s ease-out;
}

@keyframes settle {
  from {
    scale: 1.6;
  }
}
</style>
