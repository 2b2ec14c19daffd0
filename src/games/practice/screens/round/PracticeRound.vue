<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core';
import { computed, shallowRef } from 'vue';
import { CUES, playCue } from '@/ui/cues';
import { announce } from '@/ui/notices';
import { t } from '../../messages';
import type { PracticeRecord } from '../../rules/record';
import { roundRules, turnOf, type RoundState, type Turn } from '../../rules/round';
import PracticeChoose from '../questions/PracticeChoose.vue';
import PracticeCopy from '../questions/PracticeCopy.vue';
import PracticeFill from '../questions/PracticeFill.vue';
import PracticeMeet from '../questions/PracticeMeet.vue';
import PracticeWrite from '../questions/PracticeWrite.vue';
import PracticeSummary from './PracticeSummary.vue';

const { record, state } = defineProps<{ record: PracticeRecord; state: RoundState }>();
const emit = defineEmits<{ answer: [text: string]; mistakes: []; again: [] }>();

const PRAISE_FOR_MS = 900;
const PRAISES = ['bravo', 'right', 'great'] as const;

/** A right answer is saved at once, and its question stays a moment longer to be enjoyed. */
const praised = shallowRef<{ turn: Turn; moves: number; praise: string }>();
const { start: moveOnSoon } = useTimeoutFn(() => (praised.value = undefined), PRAISE_FOR_MS, {
  immediate: false,
});

const turn = computed(() => praised.value?.turn ?? turnOf(state));
const page = computed(() => ({
  key: praised.value?.moves ?? record.moves.length,
  conventions: record.conventions,
  praise: praised.value?.praise,
  onAnswer: answer,
}));

function answer(text: string): void {
  const next = roundRules.apply(state, text);
  if (praised.value || !turn.value || !next.ok) return;
  const result = next.value.given.at(-1)?.result;
  if (result === 'right') {
    const moves = record.moves.length;
    const praise = t(`praise.${PRAISES[moves % PRAISES.length] ?? 'bravo'}`);
    praised.value = { turn: turn.value, moves, praise };
    announce(praise);
    moveOnSoon();
    playCue(turnOf(next.value) ? CUES.good : CUES.win);
  } else playCue(result === 'wrong' && text ? CUES.bad : CUES.tap);
  emit('answer', text);
}
</script>

<template>
  <PracticeSummary
    v-if="!turn"
    :record
    :state
    @mistakes="emit('mistakes')"
    @again="emit('again')"
  />
  <PracticeCopy
    v-else-if="turn.mistake !== null"
    v-bind="page"
    :word="turn.word"
    :question="turn.question"
    :mistake="turn.mistake"
  />
  <PracticeChoose
    v-else-if="turn.question.step === 'choose'"
    v-bind="page"
    :word="turn.word"
    :question="turn.question"
  />
  <PracticeFill
    v-else-if="turn.question.step === 'fill'"
    v-bind="page"
    :word="turn.word"
    :gap="turn.question.gap"
  />
  <PracticeWrite v-else-if="turn.question.step === 'write'" v-bind="page" :word="turn.word" />
  <PracticeMeet v-else v-bind="page" :word="turn.word" />
</template>
