<script setup lang="ts">
import { Pause, Play, RotateCcw } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '../../messages';
import AppButton from '@/ui/AppButton.vue';
import { firstWorldOf, type TowersRecord } from '../../rules/record';
import { clockText, secondsLeft, secondsPlayed, TICKS_PER_SECOND } from '../../rules/world';
import TowersField from '../field/TowersField.vue';
import TowersNote from '../field/TowersNote.vue';
import TowersTable from '../field/TowersTable.vue';
import { useFieldCommentary, useRushNews } from '../field/useFieldCommentary';
import { reasonText, resultText } from '../wording';
import { usePlayback } from '../field/usePlayback';

const FASTEST = 4;

/** Plays a finished game back from its start. */
const { record } = defineProps<{ record: TowersRecord }>();

const playback = usePlayback(firstWorldOf(record), {
  advance: (worker, world, toTick) => worker.replay(record, world, toTick),
});
useFieldCommentary(playback);
playback.isRunning = true;

const lastSecond = Math.ceil(record.tick / TICKS_PER_SECOND);
/** Setting the second jumps there, and pauses. */
const second = computed({
  get: () => (playback.world.ending ? lastSecond : secondsPlayed(playback.world)),
  set: (second: number) => playback.seek(second * TICKS_PER_SECOND),
});
const clock = computed(() => clockText(secondsLeft(playback.world)));
const ending = computed(() => playback.world.ending);
const rushNews = useRushNews(playback);
const mainButton = computed(() => {
  if (playback.isRunning) return { icon: Pause, label: t('pause') };
  return ending.value
    ? { icon: RotateCcw, label: t('replay.again') }
    : { icon: Play, label: t('resume') };
});

function toggle(): void {
  if (playback.world.ending) playback.show(firstWorldOf(record));
  playback.isRunning = !playback.isRunning;
}

function speedUp(): void {
  playback.speed = playback.speed < FASTEST ? playback.speed * 2 : 1;
}
</script>

<template>
  <TowersTable :playback="playback">
    <TowersField :playback="playback" role="img" :aria-label="t('field')">
      <TowersNote v-if="ending" role="status">
        <p class="hand text-xl">{{ resultText(ending.result, playback.world.isFaceToFace) }}</p>
        <p>{{ reasonText(playback.world) }}</p>
      </TowersNote>
      <TowersNote v-else-if="rushNews">{{ rushNews }}</TowersNote>
    </TowersField>
    <template #controls>
      <div class="player flex flex-wrap items-center justify-center gap-s">
        <AppButton kind="primary" v-bind="mainButton" @click="toggle" />
        <input
          v-model.number="second"
          type="range"
          :max="lastSecond"
          :aria-label="t('replay.position')"
          :aria-valuetext="clock"
        />
        <strong role="timer" :aria-label="t('clock')">{{ clock }}</strong>
        <AppButton :label="t('replay.speed', { speed: playback.speed })" @click="speedUp">
          {{ playback.speed }}×
        </AppButton>
      </div>
    </template>
  </TowersTable>
</template>

<style scoped>
.player {
  align-content: center;
}

input {
  width: 5.5rem;
  height: var(--target);
  flex: 1 1 auto;
  accent-color: var(--blue);
  touch-action: none;
}

strong {
  font-variant-numeric: tabular-nums;
}

/* Beside a field that lies on its side there is room only for a column. */
@container screen (aspect-ratio > 1) and (not (min-height: 30rem)) {
  .player {
    flex-flow: column nowrap;
  }

  input {
    width: var(--target);
    direction: rtl;
    writing-mode: vertical-lr;
  }
}
</style>
