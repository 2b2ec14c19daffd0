<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core';
import { computed, shallowRef, watch } from 'vue';
import type { Move } from '@/core/questions/question';
import { judge, roundRules, turnOf, type RoundState, type Turn } from '@/core/questions/round';
import { t as common } from '@/platform/messages';
import { CUES, playCue } from '@/ui/cues';
import { announce } from '@/ui/notices';
import { useFitAboveKeyboard } from '@/ui/useFitAboveKeyboard';
import CorrectionStep from './CorrectionStep.vue';
import LessonQuestion from './LessonQuestion.vue';
import { t } from './messages';
import WriteQuestion from './WriteQuestion.vue';

/** Asks, marks and corrects a round's words, and hands each move over. The slot is the round's end. */
const { state } = defineProps<{ state: RoundState }>();
const emit = defineEmits<{ move: [move: Move]; end: [] }>();

const PRAISE_FOR_MS = 900;
const PRAISES = ['bravo', 'right', 'great'] as const;

/** A right answer is saved at once, and its question stays a moment longer to be enjoyed. */
const praised = shallowRef<{ turn: Turn; moves: number; praise: string }>();
const { start: moveOnSoon } = useTimeoutFn(() => (praised.value = undefined), PRAISE_FOR_MS, {
  immediate: false,
});

const turn = computed(() => praised.value?.turn ?? turnOf(state));
const page = computed(() => ({
  key: `${praised.value?.moves ?? state.history.length} ${turn.value?.word.spelling ?? ''} ${turn.value?.word.clue ?? ''}`,
  praise: praised.value?.praise,
}));
const testAction = computed(() => (state.queue.length > 1 ? common('next') : t('finish')));

function play(move: Move): void {
  const next = roundRules.apply(state, move);
  if (praised.value || !turn.value || !next.ok) return;
  const isWritten = move.replies.some(({ typed }) => typed) || turn.value.question.step === 'fill';
  // In a test, right and wrong look and sound the same until the end.
  if (state.isTest || !isWritten) playCue(turnOf(next.value) ? CUES.tap : CUES.win);
  else if (next.value.mistake) playCue(CUES.bad);
  else {
    const moves = state.history.length;
    const praise = t(`praise.${PRAISES[moves % PRAISES.length] ?? 'bravo'}`);
    praised.value = { turn: turn.value, moves, praise };
    announce(praise);
    moveOnSoon();
    playCue(turnOf(next.value) ? CUES.good : CUES.win);
  }
  emit('move', move);
}

function answer(texts: string[], isSeen?: boolean): void {
  if (turn.value) play({ ...judge(turn.value, texts), ...(isSeen && { isSeen }) });
}

const copy = (texts: string[]): void =>
  play({ replies: texts.map((typed) => ({ typed, verdict: 'right' })) });

watch(turn, (next) => next ?? emit('end'));
useFitAboveKeyboard();
</script>

<template>
  <slot v-if="!turn" />
  <CorrectionStep
    v-else-if="turn.mistake"
    v-bind="page"
    :word="turn.word"
    :question="turn.question"
    :mistake="turn.mistake"
    @copied="copy"
  />
  <WriteQuestion
    v-else-if="turn.question.step === 'write'"
    v-bind="page"
    :word="turn.word"
    :question="turn.question"
    :action="state.isTest ? testAction : undefined"
    @answer="answer"
  />
  <LessonQuestion
    v-else
    v-bind="page"
    :word="turn.word"
    :question="turn.question"
    @answer="answer"
  />
</template>
