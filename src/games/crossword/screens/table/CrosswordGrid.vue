<script setup lang="ts">
import { computed } from 'vue';
import LetterGrid from '@/letters/LetterGrid.vue';
import type { Cursor } from '../../rules/cursor';
import type { CrosswordState } from '../../rules/turns';
import { cellViews } from './cellViews';
import CrosswordCell from './CrosswordCell.vue';

const { state, cursor } = defineProps<{ state: CrosswordState; cursor?: Cursor }>();

const cells = computed(() => cellViews(state, cursor?.slot));
</script>

<template>
  <LetterGrid :size="state.size" :cells :cell-component="CrosswordCell" :cursor="cursor?.cell" />
</template>

<style scoped>
/* A contained row is rounded to pixels by itself, and would clip the border of the row above. */
[role='grid'] :deep(:is(.row, .cell)) {
  contain: none;
}
</style>
