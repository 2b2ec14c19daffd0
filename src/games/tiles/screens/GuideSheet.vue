<script setup lang="ts">
import { computed } from 'vue';
import { language } from '@/platform/i18n';
import HowToPlaySheet from '@/ui/HowToPlaySheet.vue';
import { t } from '../messages';
import { boardWith, EMPTY_BOARD, laidBy, type Laid, type Placement } from '../rules/board';
import { TILE_SETS } from '../rules/tileSet';
import type { BoardView } from './boardCells';
import TilesBoard from './TilesBoard.vue';

const GAMES: Record<'el' | 'en', readonly Placement[]> = {
  el: [
    { row: 7, col: 5, dir: 'across', word: 'ΦΩΣ' },
    { row: 5, col: 7, dir: 'down', word: 'ΝΗΣΙ' },
    { row: 5, col: 7, dir: 'across', word: 'ΝΕΡΟ' },
  ],
  en: [
    { row: 7, col: 5, dir: 'across', word: 'SUN' },
    { row: 5, col: 7, dir: 'down', word: 'WIND' },
    { row: 5, col: 7, dir: 'across', word: 'WAVE' },
  ],
};

const views = computed(() => {
  let board = EMPTY_BOARD;
  return GAMES[language.value].map((move): BoardView => {
    const draft: Laid = laidBy(board, move) ?? new Map();
    const view = { set: TILE_SETS[language.value], board, draft, isPlayable: true };
    board = boardWith(board, draft);
    return view;
  });
});
</script>

<template>
  <HowToPlaySheet v-slot="{ step }" :captions="[t('guide.lay'), t('guide.join'), t('guide.score')]">
    <div class="window rounded">
      <div class="whole">
        <template v-for="(view, index) in views" :key="index">
          <TilesBoard v-if="index === step" :view />
        </template>
      </div>
    </div>
  </HowToPlaySheet>
</template>

<style scoped>
/* It shows rows 5 to 9 and columns 5 to 11 of the board. */
.window {
  --square: min(34px, 6vh);
  width: calc(7 * var(--square));
  height: calc(5 * var(--square));
  overflow: clip;
  outline: 1.5px solid var(--blue);
}

.whole {
  width: calc(15 * var(--square));
  height: calc(15 * var(--square));
  margin: calc(-4 * var(--square));
}
</style>
