<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, useId, useTemplateRef } from 'vue';
import { t } from '../../messages';
import type { ReviewedMove } from './useReview';

/** Above the line blue stands better, and below it red. A slider lies over it, unseen. */
const { moves } = defineProps<{ moves: readonly ReviewedMove[] }>();
const selected = defineModel<number>({ required: true });

const MARGIN = 8;
const SMALLEST_RANGE = 8;

const upperHalf = useId();
const { width, height } = useElementSize(useTemplateRef<HTMLElement>('graph'));
const middle = computed(() => height.value / 2);
const xOf = (index: number): number =>
  MARGIN + ((width.value - 2 * MARGIN) * index) / Math.max(1, moves.length - 1);

const dots = computed(() => {
  const range = Math.max(
    SMALLEST_RANGE,
    ...moves.map(({ analysis }) => Math.abs(analysis?.outlook ?? 0)),
  );
  return moves.flatMap(({ analysis }, index) =>
    analysis
      ? {
          index,
          x: xOf(index),
          y: middle.value - ((middle.value - MARGIN) * analysis.outlook) / range,
          ...analysis,
        }
      : [],
  );
});

const line = computed(() => dots.value.map(({ x, y }) => `${x},${y}`).join(' '));
const area = computed(
  () =>
    `${dots.value[0]?.x ?? 0},${middle.value} ${line.value} ${dots.value.at(-1)?.x ?? 0},${middle.value}`,
);
</script>

<template>
  <div ref="graph" class="graph relative tappable flex-1 bg-card">
    <svg aria-hidden="true">
      <clipPath :id="upperHalf"><rect width="100%" height="50%" /></clipPath>
      <polygon :points="area" fill="var(--red-wash)" />
      <polygon :points="area" fill="var(--blue-wash)" :clip-path="`url(#${upperHalf})`" />
      <line class="selected" :x1="xOf(selected)" :x2="xOf(selected)" y2="100%" />
      <line x2="100%" y1="50%" y2="50%" stroke="var(--edge)" />
      <polyline :points="line" fill="none" stroke="var(--text)" stroke-width="1.5" />
      <circle
        v-for="dot in dots"
        :key="dot.index"
        :class="{ proven: dot.exact, behind: dot.outlook < 0 }"
        :cx="dot.x"
        :cy="dot.y"
        :r="dot.grade === 'mistake' || dot.grade === 'blunder' ? 5 : 3"
      />
    </svg>
    <input
      v-model.number="selected"
      type="range"
      :max="moves.length - 1"
      :aria-label="t('review.graph')"
      :aria-valuetext="t('review.moveOf', { move: selected + 1, moves: moves.length })"
    />
  </div>
</template>

<style scoped>
.graph {
  max-height: 12rem;
  border: 1px solid var(--rule);
  border-radius: 8px;
}

.graph:has(:focus-visible) {
  outline: 3px solid var(--green);
}

svg,
input {
  position: absolute;
  width: 100%;
  height: 100%;
}

input {
  cursor: pointer;
  opacity: 0;
}

.selected {
  stroke: var(--highlight);
  stroke-width: 12;
  opacity: 0.7;
}

circle {
  color: var(--blue);
  fill: var(--card);
  stroke: currentcolor;
  stroke-width: 1.5;
}

.behind {
  color: var(--red);
}

.proven {
  fill: currentcolor;
}
</style>
