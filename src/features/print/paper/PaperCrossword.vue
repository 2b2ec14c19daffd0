<script setup lang="ts">
import { computed } from 'vue';
import { byLength, lengthsText } from '@/core/puzzles/gridWord';
import { extentOf, lettersOf, numbered } from '@/core/puzzles/layout';
import { t } from '../messages';
import type { CrosswordBody } from '@/core/sheets/sheet';
import PaperGrid from './PaperGrid.vue';

const { body } = defineProps<{ body: CrosswordBody; isKey: boolean }>();

const words = computed(() => numbered(body.words));
const columns = computed(() => [
  words.value.slice(0, body.leftClues),
  words.value.slice(body.leftClues),
]);
const cells = computed(() => [
  ...new Map(
    body.words.flatMap(lettersOf).map((cell) => [`${cell.row} ${cell.col}`, cell]),
  ).values(),
]);
const starts = computed(() => [
  ...new Map(words.value.map((word) => [word.number, word])).values(),
]);
</script>

<template>
  <PaperGrid v-bind="extentOf(body.words)">
    <path
      :d="cells.map(({ row, col }) => `M${col * 10} ${row * 10}h10v10h-10z`).join('')"
      fill="none"
      stroke="#000"
      stroke-width="0.35"
    />
    <g v-if="body.type === 'crossword'" font-size="2.7" text-anchor="start">
      <text
        v-for="{ number, row, col } in starts"
        :key="number"
        :x="col * 10 + 0.7"
        :y="row * 10 + 2.8"
      >
        {{ number }}
      </text>
    </g>
    <g font-size="5.6" font-weight="600">
      <text
        v-for="({ letter, row, col }, place) in isKey ? cells : body.starters"
        :key="place"
        :x="col * 10 + 5"
        :y="row * 10 + 7.5"
      >
        {{ letter }}
      </text>
    </g>
  </PaperGrid>

  <div v-if="body.type === 'fillIn'" class="given">
    <p v-for="{ count, words: group } in byLength(words)" :key="count">
      <b>{{ t('paper.letters', { count }) }}</b>
      <span class="group flex flex-wrap" translate="no">
        <span v-for="{ word } in group" :key="word">{{ word }}</span>
      </span>
    </p>
  </div>
  <div v-else class="clues grid">
    <section v-for="(column, side) in columns" :key="side">
      <template v-for="word in column" :key="word.word">
        <h3 v-if="word === words.find(({ dir }) => dir === word.dir)">
          {{ t(`paper.${word.dir}`) }}
        </h3>
        <p translate="no">
          <b>{{ word.number }}</b>
          <span>{{ isKey ? word.spelling : `${word.clue}\u00a0${lengthsText(word)}` }}</span>
        </p>
      </template>
    </section>
  </div>
</template>

<style scoped>
.clues {
  grid-template-columns: 1fr 1fr;
  column-gap: var(--gutter);
}

h3 {
  height: 7mm;
  margin-bottom: 1mm;
  border-bottom: 0.25mm solid;
  break-after: avoid;
  font-size: var(--print-m);
  line-height: 7mm;
}

p {
  display: grid;
  grid-template-columns: 7mm minmax(0, 1fr);
  padding-bottom: 1mm;
  break-inside: avoid;
}

.given p {
  grid-template-columns: 30mm minmax(0, 1fr);
  padding-block: 0.9mm;
  border-top: 0.15mm solid #888;
}

.group {
  column-gap: 7mm;
}
</style>
