<script setup lang="ts">
import { computed } from 'vue';
import { gridWordOf } from '@/core/puzzles/gridWord';
import { language } from '@/platform/i18n';
import { replayed } from '@/core/lib/game';
import HowToPlaySheet from '@/ui/HowToPlaySheet.vue';
import { crosswordGame } from '../game';
import { t } from '../messages';
import type { Move } from '../rules/record';
import CrosswordGrid from './table/CrosswordGrid.vue';

/** Each page shows one game after so many moves, with the cursor in a word and a cell. */
const PAGES = [
  { name: 'write', moves: 2, slot: 0, cell: 2 },
  { name: 'solve', moves: 4, slot: 2, cell: 4 },
  { name: 'help', moves: 8, slot: 2, cell: 12 },
] as const;
const PLACES = [
  { row: 0, col: 0, dir: 'across' },
  { row: 0, col: 0, dir: 'down' },
  { row: 3, col: 0, dir: 'across' },
] as const;
const CELLS = [0, 1, 2, 3, 4, 8];
const EXAMPLES = {
  el: { words: ['ΓΑΤΑ', 'ΓΟΜΑ', 'ΑΡΝΙ'], typed: 'ΓΑΤΑΟΝ' },
  en: { words: ['BOOK', 'BIRD', 'DUCK'], typed: 'BOOKIN' },
};

const views = computed(() => {
  const { words, typed } = EXAMPLES[language.value];
  const moves: Move[] = [
    ...CELLS.map((cell, at): Move => ({ do: 'write', cell, letter: typed.charAt(at) })),
    { do: 'check', slot: 2 },
    { do: 'reveal', slot: 2, cell: 12 },
  ];
  return PAGES.flatMap((page) => {
    const { state } = replayed(crosswordGame, {
      listId: '',
      language: language.value,
      isFillIn: false,
      words: PLACES.map((place, at) => ({
        ...gridWordOf({ spelling: words[at] ?? '' }, language.value),
        ...place,
      })),
      leftOut: [],
      unclued: 0,
      moves: moves.slice(0, page.moves),
    });
    const slot = state.slots[page.slot];
    return slot ? { state, cursor: { slot, cell: page.cell } } : [];
  });
});
</script>

<template>
  <HowToPlaySheet v-slot="{ step }" :captions="PAGES.map(({ name }) => t(`howTo.${name}`))">
    <CrosswordGrid v-if="views[step]" v-bind="views[step]" />
  </HowToPlaySheet>
</template>
