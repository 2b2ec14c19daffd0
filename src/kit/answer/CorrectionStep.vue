<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { isPassed, markPart } from '@/core/marking/marking';
import type { AskedEntry, Move, Question } from '@/core/questions/question';
import { breaksRule, isDictation, partsOf, spelledBy } from '@/core/questions/round';
import { LANGUAGE_FACTS } from '@/core/words/languages';
import { wordOf } from '@/core/words/word';
import { t as common } from '@/platform/messages';
import AppButton from '@/ui/AppButton.vue';
import { CUES, playCue } from '@/ui/cues';
import { vFocusIfLost } from '@/ui/focusIfLost';
import { announce } from '@/ui/notices';
import AnswerForm from './AnswerForm.vue';
import ClueText from './ClueText.vue';
import { t } from './messages';
import QuestionPage from './QuestionPage.vue';
import RedCorrection from './RedCorrection.vue';
import RuleNote from './RuleNote.vue';
import { headingOf, remarkOn, shownPart } from './wording';
import WordText from './WordText.vue';

/** Corrects a wrong answer, and has the pupil write each missed part rightly once. */
const { word, question, mistake } = defineProps<{
  word: AskedEntry;
  question: Question;
  mistake: Move;
  praise?: string;
}>();
const emit = defineEmits<{ copied: [texts: string[]] }>();

const { conventions } = word;
const { language } = conventions;
const isSentence = isDictation(word) && partsOf(question)[0] === 0;
const missed = partsOf(question).flatMap((part, box) => {
  const reply = mistake.replies[box];
  return reply && (isSentence || !isPassed(reply.verdict)) ? { part, ...reply } : [];
});
/** This holds what was last written wrongly in each box. */
const written = shallowRef(missed.map(({ typed }) => spelledBy(question, typed) ?? ''));
const marks = computed(() =>
  missed.flatMap(({ part }, box) =>
    written.value[box] ? markPart(written.value[box], word, part, conventions) : [],
  ),
);
const wrongMarks = computed(() => marks.value.filter(({ isRight }) => isSentence || !isRight));
const ownWords = [
  ...new Set(missed.flatMap((reply) => reply.missed ?? []).map((each) => each.word)),
];

function copy(texts: string[]): void {
  written.value = texts.map((text) => text || ' ');
  const wrong = marks.value.filter(({ isRight }) => !isRight);
  if (wrong.length === 0) {
    emit('copied', texts);
    return;
  }
  playCue(CUES.bad);
  announce(wrong.map(remarkOn).join(' '));
}
</script>

<template>
  <QuestionPage :task="t(isSentence ? 'task.corrected' : 'task.copy')" :praise>
    <template v-if="!praise">
      <RedCorrection
        v-for="(each, box) in wrongMarks"
        :key="`${box} ${written.join()}`"
        :mark="each"
        :lang="LANGUAGE_FACTS[language].tag"
      />
      <p v-if="question.step === 'choose' && marks.length === 0" class="text-red text-l semibold">
        {{ t('notThat') }}
        <del translate="no">{{ missed[0]?.typed }}</del>
      </p>
    </template>
    <WordText
      v-if="!isSentence || marks.length === 0"
      :text="missed.map(({ part }) => shownPart(word, part)).join(', ')"
      :language
      is-highlighted
    />
    <ClueText
      v-if="marks.length === 0 && missed[0]?.part !== 'meaning'"
      :text="word.clue"
      :filling="wordOf(word.spelling, language).headword"
    />
    <RuleNote
      v-if="word.rule && !praise && marks.some((each) => breaksRule(word, each))"
      :rule="word.rule"
    />
    <p v-if="ownWords.length > 0" class="faint">
      {{ t('dictation.joined', { words: ownWords.join(', ') }) }}
    </p>
    <template #controls>
      <AppButton v-if="isSentence" v-focus-if-lost kind="primary" @click="emit('copied', [''])">
        {{ common('next') }}
      </AppButton>
      <AnswerForm
        v-else
        :boxes="
          missed.map(({ part }) => ({
            right: shownPart(word, part),
            heading: missed.length > 1 ? headingOf(word, part) : undefined,
          }))
        "
        :conventions
        @submit="copy"
      />
    </template>
  </QuestionPage>
</template>
