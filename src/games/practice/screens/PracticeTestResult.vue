<script setup lang="ts">
import { Send } from '@lucide/vue';
import { computed, onMounted, shallowRef } from 'vue';
import type { FinishedTest, TestAnswer } from '@/core/results/result';
import SendResultSheet from '@/kit/results/SendResultSheet.vue';
import { formatTime } from '@/platform/i18n';
import RedCorrection from '@/kit/answer/RedCorrection.vue';
import AppButton from '@/ui/AppButton.vue';
import { vFocusIfLost } from '@/ui/focusIfLost';
import { announce } from '@/ui/notices';
import { vUnasked } from '@/ui/shields';
import { LANGUAGE_FACTS } from '@/core/words/languages';
import { ok, type Result } from '@/core/lib/result';
import { markPart } from '@/core/marking/marking';
import { totalOf } from '@/core/marking/score';
import { shownPart } from '@/kit/answer/wording';
import { readLog } from '@/kit/players/log';
import { studyDayOf } from '@/platform/today';
import { useJob } from '@/platform/useJob';
import { answersOfTest } from '../rules/test';
import { t } from '../messages';
import type { PracticeRecord, TestRecord } from '../rules/record';
import type { RoundState } from '@/core/questions/round';
import QuestionPage from '@/kit/answer/QuestionPage.vue';
import WordText from '@/kit/answer/WordText.vue';
import PracticeStar from './PracticeStar.vue';

const { id, record, test, state } = defineProps<{
  id: string;
  record: PracticeRecord;
  test: TestRecord;
  state: RoundState;
}>();
const emit = defineEmits<{ mistakes: []; again: [] }>();

const answers = computed(() => answersOfTest(state));
const missed = computed(() => answers.value.filter(({ isRight }) => !isRight));
const total = computed(() => totalOf(answers.value.map((answer) => answer.score)));
const score = computed(() => {
  const { asked, right, accents } = total.value;
  return t(accents > 0 ? 'test.letters' : 'test.score', { right: right + accents, words: asked });
});
const language = record.words[0]?.conventions.language ?? 'other';
const isSending = shallowRef(false);

const finished = useJob(
  async (given: readonly TestAnswer[]): Promise<Result<FinishedTest, never>> => {
    const log = await readLog('source', `practice/${record.list.id}`);
    const before = log.ok ? log.value.filter(({ time }) => time <= test.time) : [];
    // The test's own answers are logged under its id.
    const practised = before.filter((event) => !event.id.startsWith(`${id}/`));
    const daysPractised = new Set(practised.map(({ time }) => studyDayOf(time))).size;
    return ok({
      list: test.identity,
      listName: record.list.name,
      language,
      time: test.time,
      daysPractised,
      answers: given,
    });
  },
  { input: () => answers.value },
);

onMounted(() => announce(score.value));
</script>

<template>
  <QuestionPage>
    <PracticeStar :is-gold="missed.length === 0" />
    <div>
      <h2 class="text-fit-l">{{ score }}</h2>
      <p v-if="total.accents > 0" class="text-red semibold">
        {{ t('test.accents', { count: total.accents }) }}
      </p>
      <p class="faint">
        <span translate="no">{{ record.list.name }}</span>
        · {{ formatTime(test.time) }}
      </p>
    </div>
    <ul
      v-if="missed.length > 0"
      class="plain-list grid w-full gap-s"
      :aria-label="t('summary.missed')"
    >
      <li
        v-for="{ word, part, typed } in missed"
        :key="`${word.spelling} ${part}`"
        class="grid gap-2xs rounded bg-card"
      >
        <RedCorrection
          v-if="typed"
          :mark="markPart(typed, word, part, word.conventions)"
          :lang="LANGUAGE_FACTS[language].tag"
        />
        <p v-else class="faint">{{ t('test.blank') }}</p>
        <WordText :text="shownPart(word, part)" :language is-highlighted />
      </li>
    </ul>
    <template #controls>
      <AppButton v-unasked v-focus-if-lost kind="primary" :icon="Send" @click="isSending = true">
        {{ t('test.send') }}
      </AppButton>
      <div v-unasked class="onward flex flex-wrap gap-s">
        <AppButton v-if="missed.length > 0" @click="emit('mistakes')">
          {{ t('summary.mistakes') }}
        </AppButton>
        <AppButton @click="emit('again')">{{ t('test.again') }}</AppButton>
      </div>
    </template>
  </QuestionPage>
  <SendResultSheet
    v-if="isSending && finished.lastValue"
    :test="finished.lastValue"
    @close="isSending = false"
  />
</template>

<style scoped>
ul {
  --word-size: var(--text-xl);
}

li {
  justify-items: center;
  padding: var(--space-s);
  border: 1px solid var(--rule);
}

.onward > * {
  flex: 1 1 7rem;
}
</style>
