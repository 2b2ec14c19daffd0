<script setup lang="ts">
import { ClipboardCheck } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import AnswerSwitches from '@/kit/answer/AnswerSwitches.vue';
import QuestionPage from '@/kit/answer/QuestionPage.vue';
import RoundQuestions from '@/kit/answer/RoundQuestions.vue';
import RuleNote from '@/kit/answer/RuleNote.vue';
import ListChoiceSheet from '@/kit/lists/ListChoiceSheet.vue';
import { currentPlayer, players } from '@/kit/players/players';
import { nameOf } from '@/kit/players/roster';
import GameShell from '@/kit/session/GameShell.vue';
import { t as common } from '@/platform/messages';
import AppButton from '@/ui/AppButton.vue';
import { vFocusIfLost } from '@/ui/focusIfLost';
import MenuRow from '@/ui/MenuRow.vue';
import { t } from '../messages';
import { t as card } from '../messages/card';
import PracticeHowTo from './PracticeHowTo.vue';
import PracticeSummary from './PracticeSummary.vue';
import PracticeTestResult from './PracticeTestResult.vue';
import PracticeTrail from './PracticeTrail.vue';
import { usePractice } from './usePractice';

const { game, dealing, practise, takeTest, play, redoMistakes } = usePractice();
const sheet = shallowRef<string | null>(null);
/** The round whose opening rule has been read. */
const ruleReadIn = shallowRef<string>();
/** The round in `game` is about to give way to another, and none of it may show. */
const isChanging = computed(
  () => game.isHeldBack || game.loading.status === 'working' || dealing.status === 'working',
);
</script>

<template>
  <GameShell
    v-model:sheet="sheet"
    :game
    :dealing
    :title="card('title')"
    :new-game-hint="t('otherList')"
    holds-guide-back
  >
    <template v-if="!dealing.fault && !isChanging" #status="{ state }">
      <p v-if="state.isTest" class="flex min-w-0 flex-1 flex-wrap items-center justify-between">
        <span class="hand text-blue text-xl">{{ card('test') }}</span>
        <span v-if="state.queue.length > 0" class="faint">
          {{ t('test.place', { place: state.history.length + 1, words: state.words.length }) }}
        </span>
      </p>
      <PracticeTrail v-else :state />
    </template>

    <template v-if="currentPlayer && players.length > 1" #tools>
      <bdi class="player hand text-blue text-s nowrap">{{ nameOf(currentPlayer) }}</bdi>
    </template>

    <template v-if="!isChanging" #default="{ id, record, state }">
      <QuestionPage
        v-if="record.rule && record.moves.length === 0 && ruleReadIn !== id"
        :task="t('rule')"
      >
        <RuleNote class="text-fit-l" :rule="record.rule" />
        <template #controls>
          <AppButton v-focus-if-lost kind="primary" @click="ruleReadIn = id">
            {{ common('next') }}
          </AppButton>
        </template>
      </QuestionPage>
      <RoundQuestions v-else :key="id" :state @move="play">
        <PracticeTestResult
          v-if="record.test"
          :id
          :record
          :test="record.test"
          :state
          @mistakes="redoMistakes"
          @again="takeTest('new')"
        />
        <PracticeSummary v-else :record :state @mistakes="redoMistakes" @practise="practise" />
      </RoundQuestions>
    </template>

    <template v-if="!game.current?.record.test" #menu>
      <MenuRow :icon="ClipboardCheck" @click="((sheet = null), takeTest('latest'))">
        {{ card('test') }}
      </MenuRow>
    </template>
    <template #switches><AnswerSwitches /></template>
    <template #options="{ close }">
      <ListChoiceSheet :initial="game.current?.record.list.id" @start="practise" @close="close" />
    </template>
    <template #guide="{ close }"><PracticeHowTo @close="close" /></template>
  </GameShell>
</template>

<style scoped>
.player {
  max-width: 25%;
  overflow: hidden;
  padding-inline: var(--space-xs) var(--space-3xs);
  text-overflow: ellipsis;
}
</style>
