<script setup lang="ts">
import { Ellipsis, Film, GraduationCap, Pause } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import { t as common } from '@/i18n/common';
import { t } from '../messages';
import { t as card } from '../messages/card';
import GameMenu from '@/play/GameMenu.vue';
import LoadGate from '@/play/LoadGate.vue';
import AppButton from '@/ui/AppButton.vue';
import MenuRow from '@/ui/MenuRow.vue';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import type { Options } from '../rules/record';
import { secondsLeft } from '../rules/world';
import { hasHadLessons, isFirstVisit } from './preferences';
import TowersClock from './match/TowersClock.vue';
import TowersGame from './match/TowersGame.vue';
import TowersHowToPlay from './TowersHowToPlay.vue';
import TowersLessons from './lessons/TowersLessons.vue';
import TowersOptionsSheet from './match/TowersOptionsSheet.vue';
import TowersReplaysSheet from './replay/TowersReplaysSheet.vue';
import { useMatch } from './match/useMatch';

type Sheet = 'menu' | 'options' | 'howToPlay' | 'replays';

const router = useRouter();
const match = useMatch();
const { record, phase } = match;
const { world, isRunning } = match.playback;
const seconds = computed(() => secondsLeft(world.value));
const sheet = shallowRef<Sheet | null>(isFirstVisit() ? 'howToPlay' : null);

const wantsLessons = shallowRef(false);
const isInLessons = computed(
  () =>
    wantsLessons.value ||
    (!hasHadLessons.value && record.value.mode === 'battle' && phase.value === 'waiting'),
);

function start(options: Options): void {
  sheet.value = null;
  wantsLessons.value = false;
  void match.startOver(options);
}

function openLessons(): void {
  sheet.value = null;
  wantsLessons.value = true;
}

/** They lead into a Battle, unless that would cost the player a game under way. */
function closeLessons(): void {
  hasHadLessons.value = true;
  wantsLessons.value = false;
  const isBattleReady = record.value.mode === 'battle' && phase.value === 'waiting';
  if (phase.value !== 'paused' && !isBattleReady) start({ mode: 'battle', level: 'easy' });
}

function watchReplay(game: string | undefined): void {
  sheet.value = null;
  void router.push({ path: '/towers/replay', query: { game } });
}
</script>

<template>
  <ScreenFrame :title="isInLessons ? t('lessons.title') : card('title')" layout="game">
    <template #tools>
      <template v-if="!isInLessons">
        <TowersClock :seconds="seconds" :is-running="isRunning" />
        <AppButton
          kind="quiet"
          :icon="Pause"
          :label="t('pause')"
          :disabled="!isRunning"
          @click="match.togglePause"
        />
      </template>
      <AppButton kind="quiet" :icon="Ellipsis" :label="common('menu')" @click="sheet = 'menu'" />
    </template>
    <LoadGate :saved="match.saved">
      <TowersLessons v-if="isInLessons" @close="closeLessons" />
      <TowersGame
        v-else
        :match="match"
        @options="sheet = 'options'"
        @replay="watchReplay(match.saved.id.value)"
      />
    </LoadGate>
    <GameMenu
      v-if="sheet === 'menu'"
      @new-game="sheet = 'options'"
      @how-to-play="sheet = 'howToPlay'"
      @close="sheet = null"
    >
      <MenuRow :icon="Film" @click="sheet = 'replays'">{{ t('replay.list') }}…</MenuRow>
      <MenuRow :icon="GraduationCap" @click="openLessons">{{ t('lessons.title') }}</MenuRow>
    </GameMenu>
    <TowersOptionsSheet
      v-if="sheet === 'options'"
      :current="record"
      @start="start"
      @close="sheet = null"
    />
    <TowersReplaysSheet v-if="sheet === 'replays'" @watch="watchReplay" @close="sheet = null" />
    <TowersHowToPlay
      v-if="sheet === 'howToPlay'"
      :mode="isInLessons ? 'battle' : record.mode"
      @close="sheet = null"
    />
  </ScreenFrame>
</template>
