<script setup lang="ts">
import { Send } from '@lucide/vue';
import { computed, onMounted, shallowRef } from 'vue';
import type { FinishedTest } from '@/core/results/result';
import SendResultSheet from '@/kit/results/SendResultSheet.vue';
import { formatTime } from '@/platform/i18n';
import RedCorrection from '@/kit/answer/RedCorrection.vue';
import AppButton from '@/ui/AppButton.vue';
import { vFocusIfLost } from '@/ui/focusIfLost';
import { announce } from '@/ui/notices';
import { vUnasked } from '@/ui/shields';
import { LANGUAGE_FACTS } from '@/core/words/languages';
import { mark } from '@/core/marking/marking';
import { t } from '../../messages';
import type { PracticeRecord, TestRecord } from '../../rules/record';
import type { RoundState } from '../../rules/round';
import PracticePage from '../questions/PracticePage.vue';
import PracticeWord from '../questions/PracticeWord.vue';
import PracticeStar from '../round/PracticeStar.vue';

const { record, test, state } = defineProps<{
  record: PracticeRecord;
  test: TestRecord;
  state: RoundState;
}>();
const emit = defineEmits<{ mistakes: []; again: [] }>();

const { language } = record.conventions;
const missed = state.given.filter(({ result }) => result === 'wrong');
const words = state.given.length;
const score = computed(() => t('test.score', { right: words - missed.length, words }));
const isSending = shallowRef(false);

const finished: FinishedTest = {
  list: test.identity,
  listName: record.list.name,
  language,
  time: test.time,
  daysPractised: 0,
  answers: state.given.map(({ word, result, typed = '' }) => ({
    spelling: word.spelling,
    part: 0,
    typed,
    isRight: result === 'right',
    isSeen: false,
  })),
};

onMounted(() => announce(score.value));
</script>

<template>
  <PracticePage>
    <PracticeStar :is-gold="missed.length === 0" />
    <div>
      <h2 class="text-fit-l">{{ score }}</h2>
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
        v-for="{ word, typed } in missed"
        :key="word.spelling"
        class="grid gap-2xs rounded bg-card"
      >
        <RedCorrection
          v-if="typed"
          :mark="mark(typed, word.spelling, record.conventions)"
          :lang="LANGUAGE_FACTS[language].tag"
        />
        <p v-else class="faint">{{ t('test.blank') }}</p>
        <PracticeWord :spelling="word.spelling" :language is-highlighted />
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
  </PracticePage>
  <SendResultSheet v-if="isSending" :test="finished" @close="isSending = false" />
</template>

<style scoped>
ul {
  --word-size: 1.375rem;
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
