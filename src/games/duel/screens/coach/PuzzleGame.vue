<script setup lang="ts">
import { Lightbulb, Share2, SkipForward, Undo2 } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { t } from '../../messages';
import AppButton from '@/ui/AppButton.vue';
import { ask } from '@/ui/questions';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import type { Attempt, Attempts, Puzzle } from '../../rules/puzzle';
import type { Engine } from '../engine';
import DuelTable from '../table/DuelTable.vue';
import PanelNote from '../table/PanelNote.vue';
import ResultPanel from '@/kit/session/ResultPanel.vue';
import ScoreBoard from '@/kit/session/ScoreBoard.vue';
import { nameOf } from '../wording';
import { usePuzzle } from './usePuzzle';

const { puzzle, engine, title, attempts } = defineProps<{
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
/** A puzzle that was solved on an earlier visit says so, until the player wants it again. */
const isReplaying = shallowRef(false);
const result = computed(() => {
  const wasSolved = attempts.isSolved && !isReplaying.value && beganRight.value === null;
  return finale.value ?? (wasSolved ? { title: t('puzzle.solved'), isCelebration: true } : null);
});
const canMove = computed(() => !result.value && state.value.toMove === seating.seat);

async function askToReveal(): Promise<void> {
  const question = {
    title: t('puzzle.revealTitle'),
    message: t('puzzle.revealMessage'),
    confirm: t('puzzle.reveal'),
  };
  if (attempts.sawAnswer || attempts.isSolved || (await ask(question))) reveal();
}

function startAgain(): void {
  isReplaying.value = true;
  restart();
}

const note = computed(() => {
  if (computer.status === 'working')
    return beganRight.value ? t('puzzle.found') : t('prompt.thinking');
  const isUntouched =
    canMove.value && beganRight.value === null && !draft.word && draft.chosenCell === null;
  if (!isUntouched) return undefined;
  const { choices, mistake } = puzzle;
  if (!mistake) return t('puzzle.task', { title, choices });
  return mistake === 'pass'
    ? t('puzzle.taskAfterPass')
    : t('puzzle.taskAgain', { word: mistake.word });
});
</script>

<template>
  <ScreenFrame :title layout="game" parent="/duel">
    <template #status>
      <ScoreBoard
        :seat="seating.seat"
        :name-of="(seat) => nameOf(seating, seat)"
        :totals="state.totals"
        :to-move="result ? null : state.toMove"
      />
    </template>
    <template #tools>
      <AppButton
        v-if="isDaily && attempts.isSolved && !result?.isCelebration"
        kind="quiet"
        :icon="Share2"
        :label="t('puzzle.share')"
        @click="emit('share')"
      />
    </template>
    <DuelTable
      :state
      :seating
      :draft
      :can-move
      :note
      :hides-last-turn="beganRight === null"
      has-aid
      @play="play"
    >
      <template #panel>
        <ResultPanel
          v-if="result"
          :title="result.title"
          :ink="result.isCelebration ? 'blue' : 'red'"
          :is-celebration="result.isCelebration"
        >
          <p v-if="isDaily" class="faint">{{ title }}</p>
          <p v-if="result.isCelebration">
            {{
              attempts.sawAnswer
                ? t('puzzle.solvedWithAnswer')
                : t('puzzle.solvedIn', { count: attempts.failures + 1 })
            }}
          </p>
          <p v-else-if="puzzle.mistake && !beganRight">{{ t('puzzle.failedAgain') }}</p>
          <p v-else>{{ t(beganRight ? 'puzzle.failedLater' : 'puzzle.failedFirst') }}</p>
        </ResultPanel>
        <PanelNote v-else-if="computer.status === 'failed'" :job="computer" />
      </template>

      <template #tools>
        <AppButton
          :icon="Undo2"
          :label="t('puzzle.restart')"
          :disabled="beganRight === null"
          @click="startAgain"
        />
        <AppButton
          :icon="Lightbulb"
          :label="t('puzzle.reveal')"
          :disabled="beganRight !== null"
          @click="askToReveal"
        />
        <AppButton :icon="SkipForward" :label="t('puzzle.another')" @click="emit('another')" />
      </template>

      <template v-if="result" #actions>
        <AppButton
          v-if="result.isCelebration"
          :icon="Undo2"
          :label="t('puzzle.again')"
          @click="startAgain"
        />
        <AppButton
          :kind="result.isCelebration && !isDaily ? 'primary' : 'outline'"
          @click="emit('another')"
        >
          {{ t('puzzle.another') }}
        </AppButton>
        <AppButton v-if="!result.isCelebration" kind="primary" @click="startAgain">
          {{ t('puzzle.restart') }}
        </AppButton>
        <AppButton v-else-if="isDaily" kind="primary" @click="emit('share')">
          {{ t('puzzle.share') }}
        </AppButton>
      </template>
    </DuelTable>
  </ScreenFrame>
</template>
