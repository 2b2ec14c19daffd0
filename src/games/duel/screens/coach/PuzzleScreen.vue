<script setup lang="ts">
import { computed } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { language } from '@/i18n';
import { t as common } from '@/i18n/common';
import { freshSeed } from '@/platform/entropy';
import { copyText, share } from '@/platform/sharing';
import { today } from '@/platform/today';
import JobNote from '@/ui/JobNote.vue';
import { notify } from '@/ui/notices';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import { t } from '../../messages';
import { marksOf } from '../../rules/puzzle';
import { useEngine } from '../engine';
import { dailyPuzzle, dateOfDay, seedOfDay } from './daily';
import PuzzleGame from './PuzzleGame.vue';
import { useAttempts } from './useAttempts';
import { usePuzzleSearch } from './usePuzzleSearch';

const route = useRoute();
const router = useRouter();
const engine = useEngine();

const chosenSeed = computed(() => /^\d{1,10}$/.exec(String(route.query.seed))?.[0]);
const isDaily = computed(() => chosenSeed.value === undefined);
const title = computed(() => t(isDaily.value ? 'puzzle.daily' : 'puzzle.other'));
const search = usePuzzleSearch(engine, () => Number(chosenSeed.value ?? seedOfDay(today.value)));
const { attempts, note } = useAttempts(
  () => search.value,
  () => (isDaily.value ? dailyPuzzle(today.value, language.value) : null),
);

async function shareResult(): Promise<void> {
  const text = t('puzzle.shareText', {
    day: dateOfDay(today.value, language.value),
    marks: marksOf(attempts.value),
  });
  if ((await share({ text })) === 'failed')
    notify((await copyText(text)) ? t('puzzle.copied', { text }) : text);
}
</script>

<template>
  <PuzzleGame
    v-if="search.value"
    :puzzle="search.value"
    :engine
    :title
    :is-daily
    :attempts
    @attempt="note"
    @another="router.replace({ query: { seed: freshSeed() } })"
    @share="shareResult"
  />
  <ScreenFrame v-else :title layout="game" parent="/duel">
    <JobNote
      :job="search"
      :busy="t('puzzle.making')"
      :failure="common('workerFailed')"
      :cancelled="t('puzzle.cancelled')"
    />
  </ScreenFrame>
</template>
