<script setup lang="ts">
import { Ear, Eye, Hand } from '@lucide/vue';
import { computed, shallowRef, useTemplateRef } from 'vue';
import { asksArticle } from '@/core/marking/marking';
import type { AskedEntry, QuestionOf } from '@/core/questions/question';
import { languageOfWord } from '@/core/words/articles';
import { phrasesOf, splitClue } from '@/core/words/sentences';
import { parseEntry } from '@/core/words/word';
import { t as common } from '@/platform/messages';
import AppButton from '@/ui/AppButton.vue';
import { vFocusIfLost } from '@/ui/focusIfLost';
import AnswerForm from './AnswerForm.vue';
import ClueText from './ClueText.vue';
import HearButton from './HearButton.vue';
import { t } from './messages';
import QuestionPage from './QuestionPage.vue';
import { useVoice } from './voice';
import { headingOf, shownPart, spokenText } from './wording';
import WordText from './WordText.vue';

/** Asks by the meaning, by the voice, or by look, cover, write. Giving up answers with no texts. */
const { word, question } = defineProps<{
  word: AskedEntry;
  question: QuestionOf<'write'>;
  praise?: string;
  action?: string;
}>();
const emit = defineEmits<{ answer: [texts: string[], isSeen?: boolean] }>();

const { conventions } = word;
const { language } = conventions;
const { parts } = question;
const entry = parseEntry(word.spelling, language);
const isSentence = entry.kind === 'sentence' && parts[0] === 0;
/** The first form is shown when the meaning or the other forms are what is asked. */
const isGiven = parts[0] !== 0;
const isOfForms = parts.some((part) => part !== 0 && part !== 'meaning');
const phrases = isSentence ? phrasesOf(shownPart(word)) : [shownPart(word)];
const boxes = parts.map((part) => ({
  right: shownPart(word, part),
  heading: part === 'meaning' || isOfForms ? headingOf(word, part) : undefined,
}));

const form = useTemplateRef<{ focus(): void; space(): void }>('form');
const voice = useVoice(languageOfWord(word.spelling, language));
/** A voice that turns up late must not snatch the word from under the pupil's eyes. */
const isByEye = shallowRef(word.toldBy === 'eye' || !voice.canSpeak);
const isCovered = shallowRef(false);
/** The phrase that is being looked at or written, where there is no voice. */
const phrase = shallowRef(0);

const way = computed(() => {
  if (isGiven || word.toldBy === 'meaning') return 'meaning';
  if (!isByEye.value && voice.canSpeak) return 'ear';
  return isCovered.value ? 'covered' : 'look';
});
const hasMorePhrases = computed(() => way.value === 'covered' && phrase.value + 1 < phrases.length);
const task = computed(() => {
  if (parts[0] === 'meaning') return t('task.meanings');
  if (way.value === 'look') return t('task.look');
  if (isOfForms) return t('task.forms');
  if (asksArticle(entry, conventions)) return t('task.withArticle');
  return t(isSentence && way.value === 'meaning' ? 'task.sentence' : `task.${way.value}`);
});
/** A sentence with a gap may fit several words, and without a voice nothing else says which. */
const { meaning, sentence } = splitClue(word.meaning);
const hint =
  word.hint ?? (sentence && !meaning && !voice.canSpeak ? entry.headword.charAt(0) : undefined);

function cover(): void {
  isCovered.value = true;
  form.value?.focus();
}

function submit(texts: string[]): void {
  if (!hasMorePhrases.value) {
    emit('answer', texts, way.value === 'covered');
    return;
  }
  form.value?.space();
  phrase.value++;
  isCovered.value = false;
}
</script>

<template>
  <QuestionPage :task :praise>
    <WordText
      v-if="way === 'look' || isGiven || praise"
      :text="way === 'look' ? (phrases[phrase] ?? '') : shownPart(word)"
      :language
      :is-highlighted="!isGiven"
    />
    <div v-else-if="way === 'covered'" class="cover grid place-center">
      <Hand aria-hidden="true" />
    </div>
    <Ear v-else-if="way === 'ear' && !isSentence" class="ear" aria-hidden="true" />
    <p v-if="phrases.length > 1 && ['look', 'covered'].includes(way) && !praise" class="faint">
      {{ t('dictation.place', { place: phrase + 1, phrases: phrases.length }) }}
    </p>
    <ClueText v-if="!isGiven" :text="word.meaning" :is-prompt="way === 'meaning'" />
    <p v-if="hint && !isGiven && !praise" class="faint">
      {{ t('hint') }}
      <strong class="text-blue text-l" translate="no">{{ hint }}…</strong>
    </p>
    <div v-if="!praise" class="flex flex-wrap justify-center gap-2xs">
      <HearButton
        :text="spokenText(word)"
        :language
        :speaks-at-once="way === 'ear' || (!!sentence && !isGiven)"
      />
      <AppButton v-if="way === 'ear'" kind="quiet" :icon="Eye" @click="isByEye = true">
        {{ t('cannotHear') }}
      </AppButton>
      <AppButton
        v-else-if="way === 'covered' && isSentence"
        kind="quiet"
        :icon="Eye"
        @click="isCovered = false"
      >
        {{ t('dictation.again') }}
      </AppButton>
      <AppButton v-else-if="way !== 'look'" kind="quiet" @click="emit('answer', [])">
        {{ t('giveUp') }}
      </AppButton>
    </div>
    <div
      v-if="way === 'ear' && phrases.length > 1 && !praise"
      class="flex flex-wrap justify-center gap-2xs"
      data-quick
      @mousedown.prevent
    >
      <AppButton
        v-for="(text, place) in phrases"
        :key="place"
        :label="t('dictation.hear', { place: place + 1 })"
        @click="voice.say(text)"
      >
        {{ place + 1 }}
      </AppButton>
    </div>
    <template #controls>
      <AppButton v-if="way === 'look'" v-focus-if-lost kind="primary" :icon="Hand" @click="cover">
        {{ t('cover') }}
      </AppButton>
      <AnswerForm
        v-if="way !== 'look' || isSentence"
        v-show="way !== 'look'"
        ref="form"
        :boxes
        :conventions
        :is-sentence
        :action="hasMorePhrases ? common('next') : action"
        @submit="submit"
      />
    </template>
  </QuestionPage>
</template>

<style scoped>
.cover {
  width: min(70%, 16rem);
  height: calc(1.3 * var(--word-size));
  border-radius: 8px;
  background: var(--blue);
  color: var(--on-ink);
  rotate: -2deg;
}

.ear {
  width: calc(1.6 * var(--word-size));
  height: auto;
  color: var(--blue);
  stroke-width: 1.5;
}
</style>
