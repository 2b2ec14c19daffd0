<script setup lang="ts">
import { Pause, Play, RotateCcw } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '../../messages';
import AppButton from '@/ui/AppButton.vue';
import type { TowersRecord } from '../../rules/record';
import { clockText, secondsLeft, TICKS_PER_SECOND } from '../../rules/world';
import TowersField from '../field/TowersField.vue';
import TowersNote from '../field/TowersNote.vue';
import TowersTable from '../field/TowersTable.vue';
import { useRushNews } from '../field/useRushNews';
import { reasonText, resultText } from '../wording';
import { useReplay } from './useReplay';

const { record } = defineProps<{ record: TowersRecord }>();

const { playback, second, toggle, speedUp } = useReplay(record);
const clock = computed(() => clockText(secondsLeft(playback.world)));
const ending = computed(() => playback.world.ending);
const rushNews = useRushNews(playback);
const mainButton = computed(() => {
  if (playback.isRunning) return { icon: Pause, label: t('pause') };
  return ending.value
    ? { icon: RotateCcw, label: t('replay.again') }
    : { icon: Play, label: t('resume') };
});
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
          :max="Math.ceil(record.tick / TICKS_PER_SECOND)"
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
@container screen (aspect-ratio > 1) and (max-height: 30rem) {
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
