<script setup lang="ts">
import { Lightbulb, Share2, SkipForward, Undo2 } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '../../messages';
import AppButton from '@/ui/AppButton.vue';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import type { Puzzle } from '../../ai/coach/puzzle';
import type { Engine } from '../engine';
import DuelTable from '../table/DuelTable.vue';
import WorkerFailedNote from '../table/WorkerFailedNote.vue';
import ResultPanel from '../table/ResultPanel.vue';
import ScoreBoard from '../table/ScoreBoard.vue';
import type { Attempt, Attempts } from '../../rules/puzzle';
import { usePuzzle } from './usePuzzle';

const { puzzle, engine, title } = defineProps<{
  puzzle: Puzzle;
  engine: Engine;
  title: string;
  isDaily: boolean;
  attempts: Attempts;
}>();
const emit = defineEmits<{ attempt: [attempt: Attempt]; another: []; share: [] }>();

const { state, seating, draft, computer, finale, beganRight, play, restart, reveal } = usePuzzle(
  puzzle,
  engine,
  (attempt) => emit('attempt', attempt),
);
const canMove = computed(() => !finale.value && state.value.toMove === seating.seat);

const note = computed(() => {
  if (computer.status === 'working')
    return beganRight.value ? t('puzzle.found') : t('prompt.thinking');
  const isUntouched = beganRight.value === null && !draft.word && draft.chosenCell === null;
  return isUntouched ? t('puzzle.task', { title, choices: puzzle.choices }) : undefined;
});
</script>

<template>
  <ScreenFrame :title="title" layout="game" parent="/duel">
    <template #status>
      <ScoreBoard
        :seating="seating"
        :totals="state.totals"
        :to-move="finale ? null : state.toMove"
      />
    </template>
    <template #tools>
      <AppButton
        v-if="isDaily && attempts.isSolved"
        kind="quiet"
        :icon="Share2"
        :label="t('puzzle.share')"
        @click="emit('share')"
      />
    </template>
    <DuelTable
      :state="state"
      :seating="seating"
      :draft="draft"
      :can-move="canMove"
      :note="note"
      :hides-last-turn="beganRight === null"
      has-aid
      @play="play"
    >
      <template #panel>
        <ResultPanel
          v-if="finale"
          :title="finale.title"
          :ink="finale.isCelebration ? 'blue' : 'red'"
          :is-celebration="finale.isCelebration"
        >
          <p v-if="finale.isCelebration">
            {{ t('puzzle.solvedIn', { count: attempts.failures + 1 }) }}
          </p>
          <p v-else>{{ t(beganRight ? 'puzzle.failedLater' : 'puzzle.failedFirst') }}</p>
        </ResultPanel>
        <WorkerFailedNote v-else-if="computer.status === 'failed'" @retry="computer.retry" />
      </template>

      <template #tools>
        <AppButton
          :icon="Undo2"
          :label="t('puzzle.restart')"
          :disabled="beganRight === null"
          @click="restart"
        />
        <AppButton
          :icon="Lightbulb"
          :label="t('puzzle.reveal')"
          :disabled="beganRight !== null"
          @click="reveal"
        />
        <AppButton :icon="SkipForward" :label="t('puzzle.another')" @click="emit('another')" />
      </template>

      <template v-if="finale" #actions>
        <AppButton
          :kind="finale.isCelebration && !isDaily ? 'primary' : 'outline'"
          @click="emit('another')"
        >
          {{ t('puzzle.another') }}
        </AppButton>
        <AppButton v-if="!finale.isCelebration" kind="primary" @click="restart">
          {{ t('puzzle.restart') }}
        </AppButton>
        <AppButton v-else-if="isDaily" kind="primary" :icon="Share2" @click="emit('share')">
          {{ t('puzzle.share') }}
        </AppButton>
      </template>
    </DuelTable>
  </ScreenFrame>
</template>
