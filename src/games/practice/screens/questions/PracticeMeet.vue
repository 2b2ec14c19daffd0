<script setup lang="ts">
import { t as common } from '@/platform/messages';
import HearButton from '@/kit/answer/HearButton.vue';
import AppButton from '@/ui/AppButton.vue';
import { vFocusIfLost } from '@/ui/focusIfLost';
import { wordOf } from '@/core/words/word';
import { t } from '../../messages';
import PracticeMeaning from './PracticeMeaning.vue';
import PracticePage from './PracticePage.vue';
import PracticeWord from './PracticeWord.vue';
import type { QuestionProps } from './questionProps';

const { word, conventions } = defineProps<QuestionProps>();
const emit = defineEmits<{ answer: [text: string] }>();

const { language } = conventions;
const { notes } = wordOf(word.spelling, language);
</script>

<template>
  <PracticePage :task="t('task.meet')">
    <PracticeWord :spelling="word.spelling" :language is-highlighted />
    <p v-if="notes" translate="no">{{ notes }}</p>
    <PracticeMeaning :text="word.clue" />
    <HearButton :spelling="word.spelling" :language speaks-at-once />
    <template #controls>
      <AppButton v-focus-if-lost kind="primary" @click="emit('answer', '')">
        {{ common('next') }}
      </AppButton>
    </template>
  </PracticePage>
</template>
