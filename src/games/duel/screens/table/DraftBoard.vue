<script setup lang="ts">
import { computed } from 'vue';
import { CUES, playCue } from '@/ui/cues';
import type { Cell } from '../../rules/grid';
import type { DuelState } from '../../rules/turns';
import { boardView, withDraft } from '../board/boardView';
import DuelBoard from '../board/DuelBoard.vue';
import type { Seating } from '../wording';
import type { Draft } from './useDraft';

/** The board with the move that is being composed. Aiming redraws this, and not the table around it. */
const { state, seating, draft, canMove, openCells } = defineProps<{
  state: DuelState;
  seating: Seating;
  draft: Draft;
  canMove: boolean;
  openCells?: ReadonlySet<Cell>;
}>();

const standing = computed(() => boardView(state, seating));
const view = computed(() =>
  withDraft(standing.value, {
    ghost: canMove ? draft.ghost : null,
    chosen: draft.chosenCell,
    open: openCells,
  }),
);

function tap(cell: Cell): void {
  if (!canMove) return;
  playCue(CUES.tap);
  draft.tap(cell);
}
</script>

<template>
  <DuelBoard :key="view.size" :view @tap="tap" @grab="draft.grab()" @drag="draft.drag" />
</template>
