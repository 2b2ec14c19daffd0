<script setup lang="ts">
import { computed } from 'vue';
import { t as common } from '@/platform/messages';
import { CUES, playCue } from '@/ui/cues';
import { t } from '../../messages';
import type { PracticeRecord, TestRecord } from '../../rules/record';
import { turnOf, type RoundState } from '../../rules/round';
import PracticeWrite from '../questions/PracticeWrite.vue';
import PracticeTestResult from './PracticeTestResult.vue';

/** Right and wrong look and sound the same, until the end. */
const { state } = defineProps<{ record: PracticeRecord; test: TestRecord; state: RoundState }>();
const emit = defineEmits<{ answer: [text: string]; mistakes: []; again: [] }>();

const turn = computed(() => turnOf(state));
const isLast = computed(() => state.queue.length === 1);

function answer(text: string): void {
  playCue(isLast.value ? CUES.win : CUES.tap);
  emit('answer', text);
}
</script>

<template>
  <PracticeWrite
    v-if="turn"
    :key="record.moves.length"
    :word="turn.word"
    :conventions="record.conventions"
    :action="isLast ? t('test.finish') : common('next')"
    @answer="answer"
  />
  <PracticeTestResult
    v-else
    :record
    :test
    :state
    @mistakes="emit('mistakes')"
    @again="emit('again')"
  />
</template>
