<script setup lang="ts">
import { Ear, Eye, Hand } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import HearButton from '@/kit/answer/HearButton.vue';
import SpellingField from '@/kit/answer/SpellingField.vue';
import { useVoice } from '@/kit/answer/voice';
import AppButton from '@/ui/AppButton.vue';
import { vFocusIfLost } from '@/ui/focusIfLost';
import { languageOfWord } from '@/core/words/articles';
import { t } from '../../messages';
import PracticeMeaning from './PracticeMeaning.vue';
import PracticePage from './PracticePage.vue';
import PracticeWord from './PracticeWord.vue';
import type { QuestionProps } from './questionProps';

/** Asks for a word by its meaning, by the voice, or by look, cover, write. Giving up answers ''. */
const { word, conventions } = defineProps<QuestionProps & { action?: string }>();
const emit = defineEmits<{ answer: [text: string] }>();

const { language } = conventions;
const voice = useVoice(languageOfWord(word.spelling, language));
/** A voice that turns up late must not snatch the word from under the pupil's eyes. */
const isByEye = shallowRef(word.toldBy === 'eye' || !voice.canSpeak);
const isCovered = shallowRef(false);

const way = computed(() => {
  if (word.toldBy === 'meaning') return 'meaning';
  if (!isByEye.value && voice.canSpeak) return 'ear';
  return isCovered.value ? 'covered' : 'look';
});
</script>

<template>
  <PracticePage :key="way" :task="t(`task.${way}`)" :praise>
    <PracticeWord
      v-if="way === 'look' || praise"
      :spelling="word.spelling"
      :language
      is-highlighted
    />
    <div v-else-if="way === 'covered'" class="cover grid place-center">
      <Hand aria-hidden="true" />
    </div>
    <Ear v-else-if="way === 'ear'" class="ear" aria-hidden="true" />
    <PracticeMeaning :text="word.meaning" :is-prompt="way === 'meaning'" />
    <div v-if="!praise" class="flex flex-wrap justify-center gap-2xs">
      <HearButton :spelling="word.spelling" :language :speaks-at-once="way === 'ear'" />
      <AppButton v-if="way === 'ear'" kind="quiet" :icon="Eye" @click="isByEye = true">
        {{ t('cannotHear') }}
      </AppButton>
      <AppButton v-else-if="way !== 'look'" kind="quiet" @click="emit('answer', '')">
        {{ t('giveUp') }}
      </AppButton>
    </div>
    <template #controls>
      <AppButton
        v-if="way === 'look'"
        v-focus-if-lost
        kind="primary"
        :icon="Hand"
        @click="isCovered = true"
      >
        {{ t('cover') }}
      </AppButton>
      <SpellingField
        v-else
        :spelling="word.spelling"
        :conventions
        :action
        @answer="emit('answer', $event)"
      />
    </template>
  </PracticePage>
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
