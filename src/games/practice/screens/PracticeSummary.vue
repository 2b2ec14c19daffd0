<script setup lang="ts">
import { Check, PencilLine } from '@lucide/vue';
import { computed, onMounted } from 'vue';
import { t as common } from '@/platform/messages';
import { nextInCourse } from '@/kit/lists/course/courseLists';
import ProgressBar from '@/kit/progress/ProgressBar.vue';
import StickerAward from '@/kit/progress/stickers/StickerAward.vue';
import { readToday } from '@/kit/progress/today';
import { studyDay } from '@/platform/today';
import { useJob } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import { vFocusIfLost } from '@/ui/focusIfLost';
import { announce } from '@/ui/notices';
import { vUnasked } from '@/ui/shields';
import { LANGUAGE_FACTS } from '@/core/words/languages';
import { writtenForm } from '@/core/words/word';
import { t } from '../messages';
import type { PracticeRecord } from '../rules/record';
import { wordsMissed, type RoundState } from '@/core/questions/round';
import { describeProgress, describeToday } from './describeProgress';
import QuestionPage from '@/kit/answer/QuestionPage.vue';
import { t as card } from '../messages/card';
import PracticeGames from './PracticeGames.vue';
import PracticeStar from './PracticeStar.vue';

const { record, state } = defineProps<{ record: PracticeRecord; state: RoundState }>();
const emit = defineEmits<{ mistakes: []; practise: [listId: string] }>();

const missed = wordsMissed(state);
const right = state.words.flatMap(({ word }) => (missed.includes(word) ? [] : word));
const groups = [
  { name: 'right', icon: Check, words: right },
  { name: 'missed', icon: PencilLine, words: missed },
] as const;
const title = computed(() => t(missed.length > 0 ? 'summary.done' : 'summary.perfect'));

const today = useJob((_, job) => readToday(record.list.id, job), { input: () => studyDay.value });
const hasWords = computed(() => !today.fault && today.value?.progress.total !== 0);
const next = computed(() => {
  const progress = today.value?.progress;
  return progress && progress.known === progress.total ? nextInCourse(record.list.id) : undefined;
});
const hasMore = computed(() => today.value?.isDone === false);
const listIds = [record.list.id, ...record.words.map(({ list }) => list.id)];

onMounted(() => announce(title.value));
</script>

<template>
  <QuestionPage>
    <PracticeStar :is-gold="missed.length === 0" />
    <h2 class="text-fit-l">{{ title }}</h2>
    <template v-for="{ name, icon, words } in groups" :key="name">
      <section v-if="words.length > 0" :class="name">
        <h3>{{ t(`summary.${name}`) }}</h3>
        <ul class="plain-list flex flex-wrap justify-center gap-2xs" translate="no">
          <li
            v-for="{ spelling, conventions: { language } } in words"
            :key="`${language} ${spelling}`"
            :lang="LANGUAGE_FACTS[language].tag"
            class="flex items-center gap-2xs text-green text-fit-m semibold"
          >
            <component :is="icon" :size="16" aria-hidden="true" />
            {{ writtenForm(spelling, language) }}
          </li>
        </ul>
      </section>
    </template>
    <template #controls>
      <div v-if="hasWords" class="progress">
        <ProgressBar :counts="today.value?.progress" />
        <p class="faint">
          <template v-if="today.value">
            {{ describeProgress(today.value.progress) }}
            {{ describeToday(today.value, today.value.practised.has(studyDay)) }}
          </template>
        </p>
      </div>
      <!-- The buttons depend on what is left for today, and must not move once they are shown. -->
      <div v-if="today.status !== 'working'" v-unasked class="onward flex flex-wrap gap-xs">
        <AppButton
          v-if="missed.length > 0"
          v-focus-if-lost
          kind="primary"
          class="whole"
          @click="emit('mistakes')"
        >
          {{ t('summary.mistakes') }}
        </AppButton>
        <AppButton
          v-else-if="next"
          v-focus-if-lost
          kind="primary"
          class="whole"
          @click="emit('practise', next.id)"
        >
          {{ t('summary.next', { name: next.name }) }}
        </AppButton>
        <AppButton
          v-focus-if-lost
          :kind="missed.length === 0 && !next && hasMore ? 'primary' : 'outline'"
          @click="emit('practise', record.list.id)"
        >
          {{ t('summary.again') }}
        </AppButton>
        <AppButton
          :to="{ path: '/practice', query: { list: record.list.id, mode: 'test' } }"
          replace
        >
          {{ card('test') }}
        </AppButton>
        <AppButton to="/" replace>{{ common('home') }}</AppButton>
        <PracticeGames v-if="hasWords" class="whole" :list-id="record.list.id" />
      </div>
    </template>
  </QuestionPage>
  <StickerAward :list-ids />
</template>

<style scoped>
h3 {
  margin-bottom: var(--space-3xs);
  color: var(--faint);
  font: var(--text-s) var(--font-text);
}

li {
  padding: 1px var(--space-s);
  border-radius: 8px;
  background: var(--green-wash);
}

.missed li {
  background: var(--highlight);
  color: var(--on-highlight);
}

.progress p {
  min-height: 1.35em;
  margin-top: var(--space-2xs);
}

.onward > * {
  flex: 1 1 auto;
}

.onward > .button {
  padding-inline: var(--space-xs);
}

.onward > .whole {
  flex-basis: 100%;
}
</style>
