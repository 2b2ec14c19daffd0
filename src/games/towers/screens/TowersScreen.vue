<script setup lang="ts">
import { Film, GraduationCap, Pause } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import GameShell from '@/play/GameShell.vue';
import AppButton from '@/ui/AppButton.vue';
import MenuRow from '@/ui/MenuRow.vue';
import { t } from '../messages';
import { t as card } from '../messages/card';
import type { Options } from '../rules/record';
import { secondsLeft } from '../rules/world';
import TowersLessons from './lessons/TowersLessons.vue';
import TowersClock from './match/TowersClock.vue';
import TowersGame from './match/TowersGame.vue';
import TowersOptionsSheet from './match/TowersOptionsSheet.vue';
import { useMatch } from './match/useMatch';
import { hasHadLessons } from './options';
import TowersReplaysSheet from './replay/TowersReplaysSheet.vue';
import TowersHowToPlay from './TowersHowToPlay.vue';

const router = useRouter();
const { live, game, options, startOver } = useMatch();
const { playback } = live;
const seconds = computed(() => secondsLeft(playback.world));
const sheet = shallowRef<string | null>(null);

const wantsLessons = shallowRef(false);
const isBattleReady = computed(() => options.value.mode === 'battle' && live.phase === 'waiting');
const isInLessons = computed(
  () => wantsLessons.value || (!hasHadLessons.value && isBattleReady.value),
);

function start(chosen: Options): void {
  sheet.value = null;
  wantsLessons.value = false;
  void startOver(chosen);
}

function openLessons(): void {
  sheet.value = null;
  wantsLessons.value = true;
}

/** Skipping them changes nothing. Finishing them leads into a Battle. */
function closeLessons(isFinished: boolean): void {
  hasHadLessons.value = true;
  wantsLessons.value = false;
  const isInBattle = options.value.mode === 'battle' && live.phase !== 'over';
  if (isFinished && !isInBattle) start({ mode: 'battle', level: 'easy' });
}

function watchReplay(id: string): void {
  sheet.value = null;
  void router.push({ path: '/towers/replay', query: { game: id } });
}
</script>

<template>
  <GameShell v-model:sheet="sheet" :game :title="isInLessons ? t('lessons.title') : card('title')">
    <template v-if="!isInLessons" #tools>
      <TowersClock :seconds :is-running="playback.isRunning" />
      <AppButton
        kind="quiet"
        :icon="Pause"
        :label="t('pause')"
        :disabled="!playback.isRunning"
        @click="live.togglePause"
      />
    </template>
    <template #default="{ id }">
      <TowersLessons v-if="isInLessons" @close="closeLessons" />
      <TowersGame
        v-else
        :live
        :options
        @start="start"
        @options="sheet = 'options'"
        @replay="watchReplay(id)"
      />
    </template>
    <template #menu>
      <MenuRow :icon="Film" @click="sheet = 'replays'">{{ t('replay.list') }}…</MenuRow>
      <MenuRow :icon="GraduationCap" @click="openLessons">{{ t('lessons.title') }}</MenuRow>
    </template>
    <template #options="{ close }">
      <TowersOptionsSheet :current="options" @start="start" @close="close" />
    </template>
    <template #guide="{ close }">
      <TowersHowToPlay :mode="isInLessons ? 'battle' : options.mode" @close="close" />
    </template>
    <template #sheets="{ close }">
      <TowersReplaysSheet v-if="sheet === 'replays'" @watch="watchReplay" @close="close" />
    </template>
  </GameShell>
</template>
