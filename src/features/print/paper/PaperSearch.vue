<script setup lang="ts">
import { computed } from 'vue';
import type { SearchBody } from '@/core/sheets/sheet';
import PaperGrid from './PaperGrid.vue';

const { body } = defineProps<{ body: SearchBody; isKey: boolean }>();

const xOf = (cell: number): number => (cell % body.search.cols) * 10 + 5;
const yOf = (cell: number): number => Math.floor(cell / body.search.cols) * 10 + 5;

const listRows = computed(() => Math.ceil(body.words.length / body.columns));
const used = computed(() => new Set(body.search.hidden.flatMap(({ cells }) => cells)));

/** A ring around each word. */
const rings = computed(() =>
  body.search.hidden.map(({ cells }) => {
    const [first, last] = [Math.min(...cells), Math.max(...cells)];
    const [across, down] = [xOf(last) - xOf(first), yOf(last) - yOf(first)];
    const degrees = (Math.atan2(down, across) * 180) / Math.PI;
    return {
      width: Math.hypot(across, down) + 8,
      transform: `translate(${xOf(first)} ${yOf(first)}) rotate(${degrees}) translate(-4 -4)`,
    };
  }),
);
</script>

<template>
  <PaperGrid :rows="body.search.rows" :cols="body.search.cols">
    <g fill="none" stroke="#000" stroke-width="0.35">
      <rect :width="body.search.cols * 10" :height="body.search.rows * 10" rx="2" />
      <rect
        v-for="(ring, place) in isKey ? rings : []"
        :key="place"
        v-bind="ring"
        height="8"
        rx="4"
      />
    </g>
    <g font-size="5.6" font-weight="500">
      <text
        v-for="(letter, cell) in body.search.letters"
        :key="cell"
        :x="xOf(cell)"
        :y="yOf(cell) + 2"
        :fill="isKey && !used.has(cell) ? '#999' : '#000'"
      >
        {{ letter }}
      </text>
    </g>
  </PaperGrid>
  <ul
    class="plain-list grid"
    :style="{ gridTemplateRows: `repeat(${listRows}, auto)` }"
    translate="no"
  >
    <li v-for="word in body.words" :key="word" class="flex items-center">{{ word }}</li>
  </ul>
</template>

<style scoped>
ul {
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
}

li {
  min-height: 6.5mm;
  gap: 2mm;
  break-inside: avoid;
  font-size: var(--print-m);
}

li::before {
  width: 3.4mm;
  height: 3.4mm;
  flex: none;
  border: 0.25mm solid;
  border-radius: 0.6mm;
  content: '';
}
</style>
