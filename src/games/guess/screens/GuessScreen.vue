<script setup lang="ts">
import { Ellipsis } from '@lucide/vue';
import { shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import { t as common } from '@/i18n/common';
import { t as card } from '../messages/card';
import GameMenu from '@/play/GameMenu.vue';
import LoadGate from '@/play/LoadGate.vue';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import { isOver } from '../rules/game';
import GuessAgain from './controls/GuessAgain.vue';
import GuessAnswers from './controls/GuessAnswers.vue';
import GuessBoard from './board/GuessBoard.vue';
import GuessHowTo from './GuessHowTo.vue';
import GuessKeypad from './controls/GuessKeypad.vue';
import GuessLevels from './GuessLevels.vue';
import GuessRun from './GuessRun.vue';
import { isFirstVisit } from './options';
import { useGuess, type SetUp } from './useGuess';

const router = useRouter();
const { turns, remark, run, isRunOver, start, playAgain, play, rewind } = useGuess();
const { state } = turns;
const sheet = shallowRef<'menu' | 'levels' | 'howTo' | null>(isFirstVisit() ? 'howTo' : null);

function choose(setUp: SetUp): void {
  sheet.value = null;
  void start(setUp);
}

/** A run in which only the computer guessed has no figures to show. */
function stop(): void {
  if (run.value.games > 0) isRunOver.value = true;
  else void router.push('/');
}
</script>

<template>
  <ScreenFrame :title="card('title')" :layout="state && !isRunOver ? 'game' : 'page'">
    <template #tools>
      <AppButton kind="quiet" :icon="Ellipsis" :label="common('menu')" @click="sheet = 'menu'" />
    </template>
    <LoadGate :saved="turns">
      <GuessLevels v-if="!state || !remark" @choose="choose" />
      <GuessRun v-else-if="isRunOver" :run="run" @again="sheet = 'levels'" />
      <GuessBoard v-else :state="state" :remark="remark">
        <GuessAgain v-if="isOver(state)" @yes="playAgain" @no="stop" @change="sheet = 'levels'" />
        <GuessAnswers
          v-else-if="state.secret === null"
          :state="state"
          @answer="play"
          @rewind="rewind"
        />
        <GuessKeypad v-else @guess="play" />
      </GuessBoard>
    </LoadGate>

    <GameMenu
      v-if="sheet === 'menu'"
      @new-game="sheet = 'levels'"
      @how-to-play="sheet = 'howTo'"
      @close="sheet = null"
    />
    <AppSheet v-if="sheet === 'levels'" :title="common('newGame')" @close="sheet = null">
      <GuessLevels @choose="choose" />
    </AppSheet>
    <GuessHowTo v-if="sheet === 'howTo'" @close="sheet = null" />
  </ScreenFrame>
</template>
