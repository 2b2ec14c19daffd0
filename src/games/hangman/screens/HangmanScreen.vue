<script setup lang="ts">
import { RotateCcw } from '@lucide/vue';
import { shallowRef } from 'vue';
import GameShell from '@/kit/session/GameShell.vue';
import MenuRow from '@/ui/MenuRow.vue';
import { ask } from '@/ui/questions';
import SwitchRow from '@/ui/SwitchRow.vue';
import { t } from '../messages';
import { t as card } from '../messages/card';
import HangmanComputer from './computer/HangmanComputer.vue';
import HangmanDealing from './HangmanDealing.vue';
import HangmanHowTo from './HangmanHowTo.vue';
import HangmanOptions from './HangmanOptions.vue';
import { isGentle } from './options';
import HangmanPair from './pair/HangmanPair.vue';
import HangmanSolo from './solo/HangmanSolo.vue';
import { describeMisses } from './speech';
import { useHangman } from './useHangman';

const { game, dealing, newGame, nextRound, startListOver } = useHangman();
const sheet = shallowRef<string | null>(null);

const onward = { startOver: startListOver, options: () => (sheet.value = 'options') };
const onRound = { play: game.play, amend: game.amend, next: nextRound, options: onward.options };

async function askToStartOver(): Promise<void> {
  const question = {
    title: t('solo.restartTitle'),
    message: t('solo.restartMessage'),
    confirm: t('solo.restart'),
  };
  if (!(await ask(question))) return;
  sheet.value = null;
  startListOver();
}
</script>

<template>
  <GameShell v-model:sheet="sheet" :game :title="card('title')">
    <template #tools>
      <p v-if="game.current && game.current.state.status !== 'setting'" class="misses">
        {{ describeMisses(game.current.state) }}
      </p>
    </template>
    <template #default="{ id, record, state }">
      <HangmanDealing v-if="dealing.status === 'working' || dealing.fault" :dealing v-on="onward" />
      <HangmanSolo
        v-else-if="record.mode === 'solo'"
        :key="id"
        :record
        :state
        v-on="onRound"
        @start-over="startListOver"
      />
      <HangmanPair
        v-else-if="record.mode === 'pair'"
        :key="`pair ${id}`"
        :record
        :state
        v-on="onRound"
      />
      <HangmanComputer
        v-else
        :key="`computer ${id}`"
        :record
        :state
        v-on="onRound"
        @rewind="game.rewind"
      />
    </template>
    <template #empty><HangmanDealing :dealing v-on="onward" /></template>
    <template #menu>
      <MenuRow
        v-if="game.current?.record.mode === 'solo'"
        :icon="RotateCcw"
        @click="askToStartOver"
      >
        {{ t('solo.restart') }}
      </MenuRow>
    </template>
    <template #switches>
      <SwitchRow v-model="isGentle" :label="t('options.gentle')" :hint="t('options.gentleHint')" />
    </template>
    <template #options="{ close }"><HangmanOptions @start="newGame" @close="close" /></template>
    <template #guide="{ close }"><HangmanHowTo @close="close" /></template>
  </GameShell>
</template>

<style scoped>
.misses {
  font-size: var(--text-narrow-m);
  font-weight: 500;
  white-space: nowrap;
}
</style>
