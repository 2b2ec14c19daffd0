<script setup lang="ts">
import { RotateCcw } from '@lucide/vue';
import { shallowRef } from 'vue';
import AppButton from '@/ui/AppButton.vue';
import GameShell from '@/kit/session/GameShell.vue';
import MenuRow from '@/ui/MenuRow.vue';
import { ask } from '@/ui/questions';
import SwitchRow from '@/ui/SwitchRow.vue';
import { t } from '../messages';
import { t as card } from '../messages/card';
import HangmanComputer from './computer/HangmanComputer.vue';
import HangmanHowTo from './HangmanHowTo.vue';
import HangmanOptions from './HangmanOptions.vue';
import { isGentle } from './options';
import HangmanPair from './pair/HangmanPair.vue';
import HangmanSolo from './solo/HangmanSolo.vue';
import { describeMisses } from './speech';
import { useHangman } from './useHangman';

const { game, dealing, completeList, newGame, nextRound, startListOver } = useHangman();
const sheet = shallowRef<string | null>(null);

const openOptions = (): void => void (sheet.value = 'options');
const onRound = { play: game.play, amend: game.amend, next: nextRound, options: openOptions };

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
  <GameShell v-model:sheet="sheet" :game :dealing :title="card('title')">
    <template #tools>
      <p v-if="game.current && game.current.state.status !== 'setting'" class="misses">
        {{ describeMisses(game.current.state) }}
      </p>
    </template>
    <template #default="{ id, record, state }">
      <HangmanSolo
        v-if="record.mode === 'solo'"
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
    <template #dealing>
      <AppButton v-if="completeList" kind="primary" @click="startListOver">
        {{ t('solo.again') }}
      </AppButton>
    </template>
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
    <template #options="{ close }">
      <HangmanOptions
        :playing="game.current?.record.mode === 'solo' ? game.current.record.listId : undefined"
        @start="newGame"
        @close="close"
      />
    </template>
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
