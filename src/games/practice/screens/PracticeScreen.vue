<script setup lang="ts">
import { shallowRef } from 'vue';
import { soundOn } from '@/platform/sound';
import GameShell from '@/play/GameShell.vue';
import SwitchRow from '@/ui/SwitchRow.vue';
import { useFitAboveKeyboard } from '@/ui/useFitAboveKeyboard';
import { t } from '../messages';
import { t as card } from '../messages/card';
import PracticeDealing from './PracticeDealing.vue';
import PracticeHowTo from './PracticeHowTo.vue';
import PracticeOptions from './PracticeOptions.vue';
import PracticeRound from './round/PracticeRound.vue';
import PracticeTrail from './round/PracticeTrail.vue';
import { usePractice } from './usePractice';

const { game, dealing, practise, answer, redoMistakes } = usePractice();
const sheet = shallowRef<string | null>(null);

useFitAboveKeyboard();
</script>

<template>
  <GameShell
    v-model:sheet="sheet"
    :game
    :title="card('title')"
    :new-game-hint="t('otherList')"
    explains-itself
  >
    <template v-if="!dealing.fault" #status="{ state }"><PracticeTrail :state /></template>
    <template #default="{ id, record, state }">
      <PracticeDealing
        v-if="dealing.status === 'working' || dealing.fault"
        :dealing
        @choose="sheet = 'options'"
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
    <template #switches>
      <SwitchRow v-model="soundOn" :label="t('sound')" :hint="t('soundHint')" />
    </template>
    <template #options="{ close }">
      <PracticeOptions :initial="game.current?.record.list.id" @start="practise" @close="close" />
    </template>
    <template #guide="{ close }"><PracticeHowTo @close="close" /></template>
  </GameShell>
</template>
