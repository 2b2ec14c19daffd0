<script setup lang="ts">
import { Ellipsis } from '@lucide/vue';
import { shallowRef } from 'vue';
import { t as common } from '@/i18n/common';
import { t } from '../messages';
import { t as card } from '../messages/card';
import LoadGate from '@/play/LoadGate.vue';
import AppButton from '@/ui/AppButton.vue';
import BusyNote from '@/ui/BusyNote.vue';
import EmptyState from '@/ui/EmptyState.vue';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import HangmanComputer from './computer/HangmanComputer.vue';
import HangmanHowTo from './HangmanHowTo.vue';
import HangmanMenu from './HangmanMenu.vue';
import HangmanOptions from './HangmanOptions.vue';
import HangmanPair from './pair/HangmanPair.vue';
import HangmanSolo from './solo/HangmanSolo.vue';
import { isFirstVisit } from './preferences';
import { describeMisses } from './speech';
import { useHangman } from './useHangman';

const { turns, list, isDealing, newGame, nextRound, play } = useHangman();
const { record, state, amend, rewind } = turns;
const sheet = shallowRef<'menu' | 'options' | 'howTo' | null>(isFirstVisit() ? 'howTo' : null);

const onRound = { play, amend, next: nextRound, options: () => (sheet.value = 'options') };
</script>

<template>
  <ScreenFrame :title="card('title')" layout="game">
    <template #tools>
      <p v-if="state && state.status !== 'setting'" class="misses">{{ describeMisses(state) }}</p>
      <AppButton kind="quiet" :icon="Ellipsis" :label="common('menu')" @click="sheet = 'menu'" />
    </template>
    <LoadGate :saved="turns">
      <BusyNote v-if="isDealing" :label="t('list.loading')" />
      <EmptyState v-else-if="!record || !state" :message="t('list.failed')">
        <AppButton kind="primary" @click="nextRound">{{ common('retry') }}</AppButton>
        <AppButton @click="sheet = 'options'">{{ t('otherWay') }}</AppButton>
      </EmptyState>
      <HangmanSolo v-else-if="record.mode === 'solo'" :record :state :list v-on="onRound" />
      <HangmanPair v-else-if="record.mode === 'pair'" :record :state v-on="onRound" />
      <HangmanComputer v-else :record :state :list v-on="onRound" @rewind="rewind" />
    </LoadGate>

    <HangmanMenu
      v-if="sheet === 'menu'"
      :studied-list="record?.mode === 'solo' ? record.listId : undefined"
      @open="sheet = $event"
      @restarted="nextRound"
      @close="sheet = null"
    />
    <HangmanOptions v-if="sheet === 'options'" @start="newGame" @close="sheet = null" />
    <HangmanHowTo v-if="sheet === 'howTo'" @close="sheet = null" />
  </ScreenFrame>
</template>

<style scoped>
.misses {
  font-size: min(1rem, 5.5vw);
  font-weight: 500;
  white-space: nowrap;
}
</style>
