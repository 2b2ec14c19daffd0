<script setup lang="ts">
import { ClipboardCheck } from '@lucide/vue';
import { shallowRef } from 'vue';
import ListChoiceSheet from '@/kit/lists/ListChoiceSheet.vue';
import { soundOn } from '@/platform/sound';
import GameShell from '@/kit/session/GameShell.vue';
import MenuRow from '@/ui/MenuRow.vue';
import SwitchRow from '@/ui/SwitchRow.vue';
import { useFitAboveKeyboard } from '@/ui/useFitAboveKeyboard';
import { t } from '../messages';
import { t as card } from '../messages/card';
import PracticeDealing from './PracticeDealing.vue';
import PracticeHowTo from './PracticeHowTo.vue';
import PracticeRound from './round/PracticeRound.vue';
import PracticeTrail from './round/PracticeTrail.vue';
import PracticeTest from './test/PracticeTest.vue';
import PracticeTestProgress from './test/PracticeTestProgress.vue';
import { usePractice } from './usePractice';

const { game, dealing, practise, takeTest, answer, redoMistakes } = usePractice();
const sheet = shallowRef<string | null>(null);

useFitAboveKeyboard();
</script>

<template>
  <GameShell
    v-model:sheet="sheet"
    :game
    :title="card('title')"
    :new-game-hint="t('otherList')"
    holds-guide-back
  >
    <template v-if="!dealing.fault" #status="{ state }">
      <PracticeTestProgress v-if="state.isTest" :state />
      <PracticeTrail v-else :state />
    </template>
    <template #default="{ id, record, state }">
      <PracticeDealing
        v-if="[dealing.status, game.loading.status].includes('working') || dealing.fault"
        :dealing
        @choose="sheet = 'options'"
      />
      <PracticeTest
        v-else-if="record.test"
        :key="`test ${id}`"
        :record
        :test="record.test"
        :state
        @answer="answer"
        @mistakes="redoMistakes"
        @again="takeTest('new')"
      />
      <PracticeRound
        v-else
        :key="id"
        :record
        :state
        @answer="answer"
        @mistakes="redoMistakes"
        @again="practise(record.list.id)"
      />
    </template>
    <template #empty><PracticeDealing :dealing @choose="sheet = 'options'" /></template>
    <template v-if="!game.current?.record.test" #menu>
      <MenuRow :icon="ClipboardCheck" @click="((sheet = null), takeTest('latest'))">
        {{ card('test') }}
      </MenuRow>
    </template>
    <template #switches>
      <SwitchRow v-model="soundOn" :label="t('sound')" :hint="t('soundHint')" />
    </template>
    <template #options="{ close }">
      <ListChoiceSheet :initial="game.current?.record.list.id" @start="practise" @close="close" />
    </template>
    <template #guide="{ close }"><PracticeHowTo @close="close" /></template>
  </GameShell>
</template>
