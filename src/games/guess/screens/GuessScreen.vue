<script setup lang="ts">
import { Undo2 } from '@lucide/vue';
import { shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import { t as common } from '@/platform/messages';
import GameShell from '@/kit/session/GameShell.vue';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import { t as card } from '../messages/card';
import type { SetUp } from '../rules/levels';
import { isOver } from '../rules/turns';
import GuessBoard from './board/GuessBoard.vue';
import GuessAgain from './controls/GuessAgain.vue';
import GuessAnswers from './controls/GuessAnswers.vue';
import GuessKeypad from './controls/GuessKeypad.vue';
import GuessHowTo from './GuessHowTo.vue';
import GuessLevels from './GuessLevels.vue';
import GuessRun from './GuessRun.vue';
import { useGuess } from './useGuess';

const router = useRouter();
const { game, refusals, run, isRunOver, start, play } = useGuess();
const sheet = shallowRef<string | null>(null);

function choose(setUp: SetUp): void {
  sheet.value = null;
  void start(setUp);
}

/** A run in which only the computer guessed has no figures to show. */
function stop(): void {
  if (run.value.games > 0) isRunOver.value = true;
  else void router.replace('/');
}
</script>

<template>
  <GameShell
    v-model:sheet="sheet"
    :game
    :title="card('title')"
    :layout="game.current && !isRunOver ? 'game' : 'page'"
  >
    <template #default="{ id, record, state }">
      <GuessRun v-if="isRunOver" :run @again="sheet = 'options'" />
      <GuessBoard v-else :key="id" :state :refusals>
        <GuessAgain
          v-if="isOver(state)"
          @yes="start({ ...record, isSwapped: record.secret === null })"
          @no="stop"
          @change="sheet = 'options'"
        >
          <AppButton
            v-if="record.secret === null"
            kind="quiet"
            :icon="Undo2"
            :label="common('undo')"
            @click="game.rewind(record.moves.length - 1)"
          />
        </GuessAgain>
        <GuessAnswers
          v-else-if="state.secret === null"
          :state
          @answer="play"
          @rewind="game.rewind"
        />
        <GuessKeypad v-else @guess="play" />
      </GuessBoard>
    </template>
    <template #empty><GuessLevels @choose="choose" /></template>
    <template #options="{ close }">
      <AppSheet :title="common('newGame')" @close="close">
        <GuessLevels @choose="choose" />
      </AppSheet>
    </template>
    <template #guide="{ close }"><GuessHowTo @close="close" /></template>
  </GameShell>
</template>
