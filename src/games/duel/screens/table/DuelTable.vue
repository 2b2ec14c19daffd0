<script setup lang="ts">
import { RotateCw } from '@lucide/vue';
import { computed, useTemplateRef } from 'vue';
import { t } from '../../messages';
import AppButton from '@/ui/AppButton.vue';
import { CUES, playCue } from '@/ui/cues';
import { useFrameLate } from '@/ui/useFrameLate';
import { useGameKeys } from '@/ui/useGameKeys';
import type { DuelState } from '../../rules/turns';
import { cellsOpenTo } from '../../rules/fitting';
import type { Match } from '../../rules/match';
import type { Placement } from '../../rules/record';
import BoardLayout from '../board/BoardLayout.vue';
import type { Seating } from '../wording';
import DraftBoard from './DraftBoard.vue';
import { promptFor, type Draft } from './useDraft';
import StatusLine from './StatusLine.vue';
import WordTray from './WordTray.vue';
import { endingOf } from '../../rules/ending';

/** The table is where a move is composed and played: it holds the board, the words and the buttons. */
const props = defineProps<{
  state: DuelState;
  seating: Seating;
  draft: Draft;
  canMove: boolean;
  /** This is shown in place of the usual prompt. */
  note?: string;
  /** While a word is being looked up, its ghost has no verdict yet. */
  isPending?: boolean;
  hidesLastTurn?: boolean;
  hasAid: boolean;
  /** A puzzle has none, since its words come from no list of the player's. */
  match?: Match;
}>();
const emit = defineEmits<{ play: [placement: Placement] }>();
const table = useTemplateRef<HTMLElement>('table');

const ghost = computed(() => (props.canMove ? props.draft.ghost : null));
const scoring = computed(() =>
  ghost.value?.verdict.ok && !props.isPending ? ghost.value.verdict.value : null,
);
/** The opening word's ghost is on the board already. */
const openCells = computed(() => {
  const { position } = props.state;
  const isShown = props.hasAid && props.canMove && !position.isEmpty && !position.isOpenPlay;
  return isShown && props.draft.word !== null ? cellsOpenTo(position, props.draft.word) : undefined;
});

// A tap shows on the board first. What is said about it follows a frame later.
const tray = useFrameLate(() => ({ position: props.state.position, isActive: props.canMove }));
const offer = useFrameLate(() => ({ canTurn: !!ghost.value, points: scoring.value?.points }));
const status = useFrameLate(() => {
  const { state, seating, match, draft, note, canMove } = props;
  return {
    state,
    seating,
    entries: match?.entries,
    ghost: props.isPending ? null : ghost.value,
    prompt: note ?? (canMove ? promptFor(state, seating, draft, openCells.value) : ''),
    showsLastTurn: !props.hidesLastTurn && draft.word === null && draft.chosenCell === null,
  };
});

const focusBoard = (): void =>
  table.value?.querySelector<HTMLElement>('[role="grid"]')?.focus({ preventScroll: true });

function pick(word: string): void {
  playCue(CUES.tap);
  const isChosen = word === props.draft.word;
  props.draft.choose(isChosen ? null : word);
  // Someone at a keyboard needs the board next.
  if (!isChosen && document.activeElement?.matches(':focus-visible')) focusBoard();
}

function play(): void {
  if (!ghost.value || !scoring.value) return;
  emit('play', ghost.value.placement);
  focusBoard();
}

// By position, so that the keys are the same in a Greek layout.
useGameKeys(({ code }) => {
  if (code === 'KeyR') props.draft.turn();
  if (code === 'KeyP') play();
  if (code === 'Escape') props.draft.clear();
});
</script>

<template>
  <div ref="table" class="table h-full">
    <BoardLayout
      :is-typing="state.position.isOpenPlay && !$slots.actions"
      :is-over="!!endingOf(state.position)"
    >
      <DraftBoard :state :seating :draft :can-move :open-cells />
      <template #status>
        <StatusLine v-bind="status" />
      </template>
      <template #panel>
        <slot name="panel" :focus-board>
          <WordTray v-bind="tray" :draft :has-aid :match @pick="pick">
            <slot name="belowWords" />
          </WordTray>
        </slot>
      </template>
      <template #actions>
        <slot name="actions">
          <slot name="tools" />
          <AppButton
            :icon="RotateCw"
            :label="t('action.turn')"
            :disabled="!offer.canTurn"
            data-quick
            @click="draft.turn()"
          />
          <AppButton class="play" kind="primary" :disabled="!offer.points" @click="play">
            {{ offer.points ? t('action.playFor', { points: offer.points }) : t('action.play') }}
          </AppButton>
        </slot>
      </template>
    </BoardLayout>
  </div>
</template>

<style scoped>
.table .play.play.play {
  min-width: 5.25rem;
  flex-basis: 0;
  padding-inline: 0;
  white-space: nowrap;
}
</style>
