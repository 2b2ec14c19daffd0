<script setup lang="ts">
import { language } from '@/platform/i18n';
import { t } from '../../messages';
import HowToPlaySheet from '@/ui/HowToPlaySheet.vue';
import { historyOf } from '../../rules/turns';
import BoardGrid from '../board/BoardGrid.vue';
import { boardView } from '../board/boardView';
import { guideGame } from './guideGame';

defineEmits<{ close: [] }>();

const STEPS = ['opening', 'crossing', 'placing', 'touching', 'sideWord'] as const;

const views = historyOf(guideGame(language.value))
  .slice(1)
  .map((state) => boardView(state, { seat: 0 }));
</script>

<template>
  <HowToPlaySheet
    v-slot="{ step }"
    :captions="STEPS.map((name) => t(`guide.${name}`))"
    @close="$emit('close')"
  >
    <BoardGrid v-if="views[step]" class="board" :view="views[step]" />
  </HowToPlaySheet>
</template>

<style scoped>
.board {
  border: 1.5px solid var(--blue);
  border-radius: 4px;
}
</style>
