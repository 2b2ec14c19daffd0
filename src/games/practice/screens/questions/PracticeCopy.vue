<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import RedCorrection from '@/kit/answer/RedCorrection.vue';
import { remarkOn } from '@/kit/answer/remarks';
import SpellingField from '@/kit/answer/SpellingField.vue';
import { CUES, playCue } from '@/ui/cues';
import { announce } from '@/ui/notices';
import { LANGUAGE_FACTS } from '@/core/words/languages';
import { mark } from '@/core/marking/marking';
import { t } from '../../messages';
import type { Question } from '../../rules/record';
import { spelledBy } from '../../rules/round';
import PracticeMeaning from './PracticeMeaning.vue';
import PracticePage from './PracticePage.vue';
import PracticeWord from './PracticeWord.vue';
import type { QuestionProps } from './questionProps';

/** A wrong answer is corrected, and the pupil writes the word rightly once. */
const { word, conventions, question, mistake } = defineProps<
  QuestionProps & { question: Question; mistake: string }
>();
const emit = defineEmits<{ answer: [text: string] }>();

const written = shallowRef(spelledBy(question, mistake));
const marked = computed(() =>
  written.value ? mark(written.value, word.spelling, conventions) : undefined,
);

function copy(typed: string): void {
  const copied = mark(typed, word.spelling, conventions);
  if (copied.isRight) emit('answer', typed);
  else {
    written.value = typed;
    playCue(CUES.bad);
    announce(remarkOn(copied));
  }
}
</script>

<template>
  <PracticePage :task="t('task.copy')" :praise>
    <template v-if="!praise">
      <RedCorrection
        v-if="marked"
        :key="written"
        :mark="marked"
        :lang="LANGUAGE_FACTS[conventions.language].tag"
      />
      <p v-else-if="mistake" class="text-red text-l semibold">
        {{ t('notThat') }}
        <del translate="no">{{ mistake }}</del>
      </p>
    </template>
    <PracticeWord :spelling="word.spelling" :language="conventions.language" is-highlighted />
    <PracticeMeaning v-if="!marked" :text="word.clue" />
    <template #controls>
      <SpellingField :spelling="word.spelling" :conventions @answer="copy" />
    </template>
  </PracticePage>
</template>

<style scoped>
/* Above a phone's keyboard there is room for the correction and the word, and no more. */
@container screen (max-height: 20rem) {
  :deep(.caption) {
    display: none;
  }
}
</style>
