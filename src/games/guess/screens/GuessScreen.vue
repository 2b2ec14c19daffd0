<script setup lang="ts">
import { Undo2 } from '@lucide/vue';
import { computed, shallowRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import { t as common } from '@/platform/messages';
import GameShell from '@/kit/session/GameShell.vue';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import { freshRandom } from '@/platform/entropy';
import { useTurns } from '@/kit/session/useTurns';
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
import { guessGame } from '../game';
import { deal, NEW_RUN, runAfter } from '../rules/run';
import type { Move } from '../rules/record';

const router = useRouter();
const sheet = shallowRef<string | null>(null);
const game = useTurns(guessGame);
/** Counts the guesses that were refused since the last move. */
const refusals = shallowRef(0);
/** The player has said no to another game. */
const isRunOver = shallowRef(false);
const run = computed(() =>
  game.current ? runAfter(game.current.record.run, game.current.state) : NEW_RUN,
);

async function start(setUp: SetUp): Promise<void> {
  sheet.value = null;
  if (await game.mayReplace())
    game.begin(deal(setUp, isRunOver.value ? NEW_RUN : run.value, freshRandom()));
}

function play(move: Move): void {
  if (!game.play(move)) refusals.value++;
}

watch(
  () => game.current,
  () => {
    refusals.value = 0;
    isRunOver.value = false;
  },
  { flush: 'sync' },
);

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
    <template #empty><GuessLevels @choose="start" /></template>
    <template #options="{ close }">
      <AppSheet :title="common('newGame')" @close="close">
        <GuessLevels @choose="start" />
      </AppSheet>
    </template>
    <template #guide="{ close }"><GuessHowTo @close="close" /></template>
  </GameShell>
</template>
