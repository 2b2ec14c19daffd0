<script setup lang="ts">
import { LANGUAGE_FACTS } from '@/core/words/languages';
import { t } from '../../messages';
import type { ChooseQuestion } from '../../rules/record';
import PracticeChoices from './PracticeChoices.vue';
import PracticeMeaning from './PracticeMeaning.vue';
import PracticePage from './PracticePage.vue';
import PracticeWord from './PracticeWord.vue';
import type { QuestionProps } from './questionProps';

defineProps<QuestionProps & { question: ChooseQuestion }>();
const emit = defineEmits<{ answer: [text: string] }>();
</script>

<template>
  <PracticePage :task="t(`task.${question.among}`)" :praise>
    <PracticeMeaning v-if="question.among === 'words'" :text="word.meaning" is-prompt />
    <PracticeWord v-else :spelling="word.spelling" :language="conventions.language" />
    <template #controls>
      <PracticeChoices
        layout="column"
        :labels="question.choices"
        :right="praise && question.right"
        :lang="question.among === 'words' ? LANGUAGE_FACTS[conventions.language].tag : undefined"
        @pick="emit('answer', question.choices[$event] ?? '')"
      />
    </template>
  </PracticePage>
</template>
