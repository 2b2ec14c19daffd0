<script setup lang="ts">
import { Bell, BookOpen, Film, Pause } from '@lucide/vue';
import { computed, provide, shallowRef, useTemplateRef } from 'vue';
import { useRouter } from 'vue-router';
import { t as common } from '@/platform/messages';
import AnswerSwitches from '@/kit/answer/AnswerSwitches.vue';
import GameShell from '@/kit/session/GameShell.vue';
import AppButton from '@/ui/AppButton.vue';
import BusyNote from '@/ui/BusyNote.vue';
import MenuRow from '@/ui/MenuRow.vue';
import { t } from '../messages';
import { t as card } from '../messages/card';
import type { Choice } from '../rules/choice';
import { stageNumber } from '../rules/stages';
import TowersClock from './field/TowersClock.vue';
import TowersGame from './match/TowersGame.vue';
import { ACTIONS, useMatch } from './match/useMatch';
import { lastHand, lastOptions, usualChoice, WAYS, type Way } from './options';
import TowersPairGame from './pair/TowersPairGame.vue';
import TowersReplaysSheet from './replay/TowersReplaysSheet.vue';
import TowersOptionsSheet from './setUp/TowersOptionsSheet.vue';
import TowersWay from './setUp/TowersWay.vue';
import TowersHowToPlay from './TowersHowToPlay.vue';

const CAMPAIGN = '/towers/campaign';

const router = useRouter();
const { live, game, dealing, answer, endBell } = useMatch();
const { playback } = live;
const sheet = shallowRef<string | null>(null);
const soloGame = useTemplateRef<{ isAsking: boolean }>('soloGame');

const opponent = computed(() => game.current?.record.opponent);
const quiz = computed(() => game.current?.record.quiz);
const title = computed(() => {
  if (soloGame.value?.isAsking) return t('spelling.bell');
  const number = opponent.value?.type === 'stage' && stageNumber(opponent.value.id);
  return number ? t('campaign.stage', { number }) : card('title');
});
/** A stage and a spelling battle have a briefing, so the guide waits for a game of another kind. */
const holdsGuide = computed(
  () => !opponent.value || opponent.value.type === 'stage' || !!quiz.value,
);

function start(choice: Choice): void {
  sheet.value = null;
  dealing.start(choice);
}

/** Going between the campaign and its stages adds nothing to the browser's history. */
function openCampaign(): void {
  sheet.value = null;
  if (router.options.history.state.back === CAMPAIGN) router.back();
  else void router.push(CAMPAIGN);
}

function choose(way: Way): void {
  if (way === 'stage') openCampaign();
  else if (way !== 'computer') start(usualChoice(way));
  else start({ type: way, mode: 'classic', level: lastOptions.value.level, hand: lastHand.value });
}

function watchReplay(id: string): void {
  sheet.value = null;
  void router.push({ path: '/towers/replay', query: { game: id } });
}

provide(ACTIONS, {
  start,
  answer,
  endBell,
  openCampaign,
  openOptions: () => (sheet.value = 'options'),
  watchReplay: () => game.current && watchReplay(game.current.id),
});
</script>

<template>
  <GameShell
    v-model:sheet="sheet"
    :game
    :dealing="dealing.words"
    :title
    :holds-guide-back="holdsGuide"
  >
    <template v-if="opponent" #tools>
      <TowersClock v-if="opponent.type !== 'person'" :playback />
      <AppButton
        kind="quiet"
        :icon="Pause"
        :label="t('pause')"
        :disabled="!playback.isRunning"
        @click="live.togglePause"
      />
    </template>
    <template #default="{ id, record }">
      <TowersPairGame v-if="record.opponent.type === 'person'" :key="`pair ${id}`" :live :record />
      <TowersGame v-else ref="soloGame" :key="id" :live :record />
    </template>
    <template #empty>
      <BusyNote v-if="dealing.isWorking" :label="common('loading')" />
      <div v-else class="ways grid gap-s">
        <h2 class="text-center">{{ t('ways.title') }}</h2>
        <TowersWay v-for="way in WAYS" :key="way" :way @click="choose(way)" />
      </div>
    </template>
    <template #menu>
      <MenuRow :icon="Bell" @click="start({ type: 'spelling' })">{{ card('spelling') }}</MenuRow>
      <MenuRow :icon="BookOpen" @click="openCampaign">{{ card('campaign') }}</MenuRow>
      <MenuRow :icon="Film" @click="sheet = 'replays'">{{ t('replay.list') }}…</MenuRow>
    </template>
    <template v-if="quiz" #switches><AnswerSwitches /></template>
    <template #options="{ close }">
      <TowersOptionsSheet
        :current="game.current?.record"
        :is-spelling="!!quiz || !!dealing.words"
        @close="close"
      />
    </template>
    <template #guide="{ close }">
      <TowersHowToPlay
        :mode="quiz ? 'spelling' : playback.world.mode"
        :is-face-to-face="playback.world.isFaceToFace"
        @close="close"
      />
    </template>
    <template #sheets="{ close }">
      <TowersReplaysSheet v-if="sheet === 'replays'" @watch="watchReplay" @close="close" />
    </template>
  </GameShell>
</template>

<style scoped>
.ways {
  --picture: min(42%, 24cqh);
  width: min(100%, 34rem);
  grid-template-columns: minmax(0, 1fr);
  margin: auto;
  padding: var(--space-m);
}

.ways h2 {
  grid-column: 1 / -1;
}

.ways button {
  min-height: min(18cqh, 10rem);
}

@container screen (aspect-ratio > 1) {
  .ways {
    width: min(100%, 56rem);
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
}
</style>
