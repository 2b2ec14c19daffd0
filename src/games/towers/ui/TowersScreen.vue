<script setup lang="ts">
import { CircleQuestionMark, Ellipsis, Pause, Plus } from '@lucide/vue';
import { shallowRef } from 'vue';
import { t as common } from '@/i18n/common';
import { t } from '@/i18n/towers';
import { t as card } from '@/i18n/towers/card';
import LoadGate from '@/play/LoadGate.vue';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import MenuRow from '@/ui/MenuRow.vue';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import type { Options } from '../rules/record';
import { secondsLeft } from '../rules/world';
import { isIntroduced } from './preferences';
import TowersClock from './TowersClock.vue';
import TowersGame from './TowersGame.vue';
import TowersHowToPlay from './TowersHowToPlay.vue';
import TowersOptionsSheet from './TowersOptionsSheet.vue';
import { useMatch } from './useMatch';

const match = useMatch();
const { world, isRunning } = match.playback;
const sheet = shallowRef<'menu' | 'options' | 'howToPlay' | null>(
  isIntroduced.value ? null : 'howToPlay',
);
isIntroduced.value = true;

function start(options: Options): void {
  sheet.value = null;
  void match.startOver(options);
}
</script>

<template>
  <ScreenFrame :title="card('title')" layout="game">
    <template #tools>
      <TowersClock :seconds="secondsLeft(world)" :is-running="isRunning" />
      <AppButton
        kind="quiet"
        :icon="Pause"
        :label="t('pause')"
        :disabled="!isRunning"
        @click="match.togglePause"
      />
      <AppButton kind="quiet" :icon="Ellipsis" :label="common('menu')" @click="sheet = 'menu'" />
    </template>
    <LoadGate :saved="match.saved">
      <TowersGame :match="match" @options="sheet = 'options'" />
    </LoadGate>
    <AppSheet v-if="sheet === 'menu'" :title="common('menu')" @close="sheet = null">
      <div>
        <MenuRow :icon="Plus" @click="sheet = 'options'">{{ common('newGame') }}…</MenuRow>
        <MenuRow :icon="CircleQuestionMark" @click="sheet = 'howToPlay'">{{
          common('howToPlay')
        }}</MenuRow>
      </div>
    </AppSheet>
    <TowersOptionsSheet
      v-if="sheet === 'options'"
      :current="match.record.value"
      @start="start"
      @close="sheet = null"
    />
    <TowersHowToPlay v-if="sheet === 'howToPlay'" @close="sheet = null" />
  </ScreenFrame>
</template>
