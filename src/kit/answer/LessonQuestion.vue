<script setup lang="ts">
import { computed } from 'vue';
import { withoutAccent } from '@/core/questions/gaps';
import type { AskedEntry, Question, QuestionOf } from '@/core/questions/question';
import { partsOf } from '@/core/questions/round';
import { LANGUAGE_FACTS } from '@/core/words/languages';
import { parseEntry, writtenForm } from '@/core/words/word';
import { t as common } from '@/platform/messages';
import AppButton from '@/ui/AppButton.vue';
import { vFocusIfLost } from '@/ui/focusIfLost';
import ChoiceButtons from './ChoiceButtons.vue';
import ClueText from './ClueText.vue';
import HearButton from './HearButton.vue';
import { t } from './messages';
import QuestionPage from './QuestionPage.vue';
import { shownPart, spokenText } from './wording';
import WordText from './WordText.vue';

/** The steps before a word is written: meeting it, choosing it, and filling its gap. */
const { word, question } = defineProps<{
  word: AskedEntry;
  question: Exclude<Question, QuestionOf<'write'>>;
  praise?: string;
}>();
const emit = defineEmits<{ answer: [texts: string[]] }>();

const { language } = word.conventions;
const lang = LANGUAGE_FACTS[language].tag;
const { kind, forms, notes, headword } = parseEntry(word.spelling, language);
const formsAsked = word.questions.flatMap(partsOf).some((part) => part !== 0 && part !== 'meaning');
const met = (formsAsked ? forms : [forms[0]]).map(({ shown }) => shown).join(', ');
const spoken = formsAsked
  ? forms.map((_, form) => writtenForm(word.spelling, language, form)).join(', ')
  : spokenText(word);

const task = computed(() => {
  if (question.step === 'meet') return t(kind === 'sentence' ? 'task.meetSentence' : 'task.meet');
  return t(`task.${question.step === 'fill' ? question.gap.kind : question.among}`);
});
</script>

<template>
  <QuestionPage :task :praise>
    <template v-if="question.step === 'meet'">
      <WordText :text="met" :language is-highlighted />
      <p v-if="notes && !formsAsked && !met.includes(notes)" translate="no">{{ notes }}</p>
      <ClueText :text="word.clue" :filling="headword" />
      <HearButton :text="spoken" :language speaks-at-once />
    </template>
    <template v-else-if="question.step === 'fill'">
      <WordText :text="shownPart(word)" :language>
        <span>{{ question.gap.before }}</span>
        <span v-if="praise" class="text-green">{{ question.gap.hidden }}</span>
        <span v-else-if="question.gap.kind === 'accent'" class="unaccented">
          {{ withoutAccent(question.gap.hidden) }}
        </span>
        <span v-else class="blank"><span class="visually-hidden">…</span></span>
        <span>{{ question.gap.after }}</span>
      </WordText>
      <ClueText :text="word.meaning" />
      <!-- The voice would give the article away. -->
      <HearButton v-if="question.gap.kind !== 'article'" :text="spokenText(word)" :language />
    </template>
    <ClueText v-else-if="question.among === 'words'" :text="word.meaning" is-prompt />
    <WordText v-else :text="shownPart(word)" :language />

    <template #controls>
      <AppButton
        v-if="question.step === 'meet'"
        v-focus-if-lost
        kind="primary"
        @click="emit('answer', [])"
      >
        {{ common('next') }}
      </AppButton>
      <ChoiceButtons
        v-else-if="question.step === 'fill'"
        layout="row"
        :choices="question.gap.choices"
        :right="praise && question.gap.hidden"
        :lang
        @pick="emit('answer', [$event])"
      />
      <ChoiceButtons
        v-else
        layout="column"
        :choices="question.choices.map((text) => ({ label: text, fills: text }))"
        :right="praise && question.right"
        :lang="question.among === 'words' ? lang : undefined"
        @pick="emit('answer', [$event])"
      />
    </template>
  </QuestionPage>
</template>

<style scoped>
.unaccented {
  border-top: 3px dotted var(--edge);
  color: var(--faint);
  letter-spacing: 0.04em;
}
</style>
