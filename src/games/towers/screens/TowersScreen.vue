<script setup lang="ts">
import { BookOpen, Film, Pause } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import { t as common } from '@/platform/messages';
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
import { useMatch } from './match/useMatch';
import { lastHand, lastOptions, usualChoice, type Way } from './options';
import TowersPairGame from './pair/TowersPairGame.vue';
import TowersReplaysSheet from './replay/TowersReplaysSheet.vue';
import TowersOptionsSheet from './setUp/TowersOptionsSheet.vue';
import TowersWays from './setUp/TowersWays.vue';
import TowersHowToPlay from './TowersHowToPlay.vue';

const BOOK = '/towers/campaign';

const router = useRouter();
const { live, game, dealing } = useMatch();
const { playback } = live;
const sheet = shallowRef<string | null>(null);

const opponent = computed(() => game.current?.record.opponent);
const title = computed(() => {
  const number = opponent.value?.type === 'stage' && stageNumber(opponent.value.id);
  return number ? t('campaign.stage', { number }) : card('title');
});
/** A stage teaches by itself, so the guide waits for a game of another kind. */
const holdsGuide = computed(() => !opponent.value || opponent.value.type === 'stage');

function start(choice: Choice): void {
  sheet.value = null;
  dealing.start(choice);
}

/** Going between the book and its stages does not lengthen the way home. */
function openBook(): void {
  sheet.value = null;
  if (router.options.history.state.back === BOOK) router.back();
  else void router.push(BOOK);
}

function choose(way: Way): void {
  if (way === 'stage') openBook();
  else if (way === 'person') start(usualChoice(way));
  else start({ type: way, mode: 'classic', level: lastOptions.value.level, hand: lastHand.value });
}

function watchReplay(id: string): void {
  sheet.value = null;
  void router.push({ path: '/towers/replay', query: { game: id } });
}
</script>

<template>
  <GameShell v-model:sheet="sheet" :game :title :holds-guide-back="holdsGuide">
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
      <TowersPairGame
        v-if="record.opponent.type === 'person'"
        :key="`pair ${id}`"
        :live
        :record
        @start="start"
        @options="sheet = 'options'"
        @replay="watchReplay(id)"
      />
      <TowersGame
        v-else
        :key="id"
        :live
        :record
        @start="start"
        @options="sheet = 'options'"
        @replay="watchReplay(id)"
        @campaign="openBook"
      />
    </template>
    <template #empty>
      <BusyNote v-if="dealing.isWorking" :label="common('loading')" />
      <TowersWays v-else @choose="choose" />
    </template>
    <template #menu>
      <MenuRow :icon="BookOpen" @click="openBook">{{ card('campaign') }}</MenuRow>
      <MenuRow :icon="Film" @click="sheet = 'replays'">{{ t('replay.list') }}…</MenuRow>
    </template>
    <template #options="{ close }">
      <TowersOptionsSheet
        :current="game.current?.record"
        @start="start"
        @campaign="openBook"
        @close="close"
      />
    </template>
    <template #guide="{ close }">
      <TowersHowToPlay
        :mode="playback.world.mode"
        :is-face-to-face="playback.world.isFaceToFace"
        @close="close"
      />
    </template>
    <template #sheets="{ close }">
      <TowersReplaysSheet v-if="sheet === 'replays'" @watch="watchReplay" @close="close" />
    </template>
  </GameShell>
</template>
