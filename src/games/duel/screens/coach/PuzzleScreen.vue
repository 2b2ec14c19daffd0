<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { language } from '@/i18n';
import { t as common } from '@/i18n/common';
import { t } from '../../messages';
import { freshSeed } from '@/platform/entropy';
import { copyText, share } from '@/platform/sharing';
import AppButton from '@/ui/AppButton.vue';
import BusyNote from '@/ui/BusyNote.vue';
import EmptyState from '@/ui/EmptyState.vue';
import { notify } from '@/ui/notices';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import { useEngine } from '../engine';
import {
  dailyAttempts,
  dateOfDay,
  marksOf,
  noAttempts,
  seedOfDay,
  today,
  type Attempts,
} from './daily';
import PuzzleGame from './PuzzleGame.vue';
import { usePuzzleSearch } from './usePuzzleSearch';

const route = useRoute();
const router = useRouter();
const engine = useEngine();
const day = today();

const chosenSeed = computed(() => /^\d{1,10}$/.exec(String(route.query.seed))?.[0]);
const isDaily = computed(() => chosenSeed.value === undefined);
const title = computed(() => t(isDaily.value ? 'puzzle.daily' : 'puzzle.other'));
const { found, search, cancel } = usePuzzleSearch(engine, () =>
  Number(chosenSeed.value ?? seedOfDay(day)),
);

const otherAttempts = shallowRef(noAttempts(day));
watch(chosenSeed, () => (otherAttempts.value = noAttempts(day)));

const attempts = computed<Attempts>({
  get() {
    if (!isDaily.value) return otherAttempts.value;
    const stored = dailyAttempts.value[language.value];
    return stored?.day === day ? stored : noAttempts(day);
  },
  set(next) {
    if (isDaily.value) dailyAttempts.value = { ...dailyAttempts.value, [language.value]: next };
    else otherAttempts.value = next;
  },
});

async function shareResult(): Promise<void> {
  const text = t('puzzle.shareText', {
    day: dateOfDay(day, language.value),
    marks: marksOf(attempts.value),
  });
  if (!(await share({ text })))
    notify((await copyText(text)) ? t('puzzle.copied', { text }) : text);
}
</script>

<template>
  <PuzzleGame
    v-if="typeof found === 'object'"
    v-model="attempts"
    :puzzle="found"
    :engine="engine"
    :title="title"
    :is-daily="isDaily"
    @another="router.replace({ query: { seed: freshSeed() } })"
    @share="shareResult"
  />
  <ScreenFrame v-else :title="title" layout="game" parent="/duel">
    <BusyNote v-if="found === 'searching'" :label="t('puzzle.making')">
      <AppButton @click="cancel">{{ common('cancel') }}</AppButton>
    </BusyNote>
    <EmptyState
      v-else
      :message="found === 'failed' ? common('workerFailed') : t('puzzle.cancelled')"
    >
      <AppButton kind="primary" @click="search">{{ common('retry') }}</AppButton>
    </EmptyState>
  </ScreenFrame>
</template>
