<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { useRoute, useRouter, type LocationQueryRaw } from 'vue-router';
import { language } from '@/platform/i18n';
import { t as common } from '@/platform/messages';
import { copyText, share } from '@/platform/sharing';
import { today } from '@/platform/today';
import AppButton from '@/ui/AppButton.vue';
import JobNote from '@/ui/JobNote.vue';
import { notify } from '@/ui/notices';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import { t } from '../../messages';
import { marksOf } from '../../rules/puzzle';
import { useEngine } from '../engine';
import { choiceOf, usePuzzleSearch, type PuzzleChoice } from './usePuzzleSearch';
import { dailyPuzzle, dateOfDay } from './daily';
import { mistakeInLog } from './mistakes';
import PuzzleGame from './PuzzleGame.vue';
import PuzzlesSheet from './PuzzlesSheet.vue';
import { useAttempts } from './usePuzzle';

const route = useRoute();
const router = useRouter();
const engine = useEngine();
const isChoosing = shallowRef(false);

// The same choice stays the same object, or midnight would restart a puzzle that is not the day's.
const choice = computed<PuzzleChoice>((before) => {
  const now = choiceOf(route.query, today.value);
  return before && JSON.stringify(before) === JSON.stringify(now) ? before : now;
});
const date = computed(() => (choice.value.kind === 'daily' ? dateOfDay(choice.value.day) : ''));
const title = computed(() => {
  const chosen = choice.value;
  if (chosen.kind === 'other' && chosen.difficulty) return t(`puzzle.${chosen.difficulty}`);
  return t(`puzzle.${chosen.kind}`, { date: date.value });
});

const search = usePuzzleSearch(engine, () => choice.value);
const { attempts, note } = useAttempts(
  () => search.value,
  () => {
    const chosen = choice.value;
    if (chosen.kind === 'other') return null;
    return chosen.kind === 'daily' ? dailyPuzzle(chosen.day, language.value) : mistakeInLog(chosen);
  },
);

function choose(query: LocationQueryRaw): void {
  isChoosing.value = false;
  void router.replace({ query });
}

async function shareResult(): Promise<void> {
  const text = t('puzzle.shareText', { day: date.value, marks: marksOf(attempts.value) });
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
    :is-daily="choice.kind === 'daily'"
    :attempts
    @attempt="note"
    @another="isChoosing = true"
    @share="shareResult"
  />
  <ScreenFrame v-else :title layout="game" parent="/duel">
    <JobNote
      :job="search"
      :busy="t('puzzle.making')"
      :failure="search.fault === 'gone' ? t('puzzle.gone') : common('workerFailed')"
      :cancelled="t('puzzle.cancelled')"
    >
      <AppButton @click="isChoosing = true">{{ t('puzzle.another') }}</AppButton>
    </JobNote>
  </ScreenFrame>
  <PuzzlesSheet v-if="isChoosing" @choose="choose" @close="isChoosing = false" />
</template>
