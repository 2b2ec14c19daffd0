<script setup lang="ts">
import { Check, PencilLine } from '@lucide/vue';
import { computed, onMounted } from 'vue';
import { t as common } from '@/platform/messages';
import { loadPackedList } from '@/kit/lists/library';
import ProgressBar from '@/kit/progress/ProgressBar.vue';
import { useProgress } from '@/kit/progress/useProgress';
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
import { describeProgress } from './describeProgress';
import QuestionPage from '@/kit/answer/QuestionPage.vue';
import { t as card } from '../messages/card';
import PracticeStar from './PracticeStar.vue';

const { record, state } = defineProps<{ record: PracticeRecord; state: RoundState }>();
const emit = defineEmits<{ mistakes: []; again: [] }>();

const missed = wordsMissed(state);
const right = state.words.flatMap(({ word }) => (missed.includes(word) ? [] : word));
const groups = [
  { name: 'right', icon: Check, words: right },
  { name: 'missed', icon: PencilLine, words: missed },
] as const;
const title = computed(() => t(missed.length > 0 ? 'summary.done' : 'summary.perfect'));

const list = useJob(loadPackedList, { input: () => record.list.id });
const progress = useProgress(() => list.value);
const hasMore = computed(
  () => !!progress.counts && progress.counts.due + progress.counts.fresh > 0,
);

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
            :key="spelling"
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
      <div v-if="list.status !== 'failed' && list.value?.packed !== ''" class="progress">
        <ProgressBar :counts="progress.counts" />
        <p class="faint">{{ progress.counts && describeProgress(progress.counts) }}</p>
      </div>
      <div v-unasked class="onward flex flex-wrap gap-s">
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
          v-focus-if-lost
          :kind="missed.length === 0 && hasMore ? 'primary' : 'outline'"
          @click="emit('again')"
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
      </div>
    </template>
  </QuestionPage>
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

.onward > .whole {
  flex-basis: 100%;
}
</style>
