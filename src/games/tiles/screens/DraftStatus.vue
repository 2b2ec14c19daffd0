<script setup lang="ts">
import { computed } from 'vue';
import { useFrameLate } from '@/ui/useFrameLate';
import { t } from '../messages';
import type { Advice } from './useAdvice';
import type { Draft } from './useDraft';
import { arithmetic, spaced } from './wording';

/** The draft's score or the reason why it has none; with no draft, the last move and what to do next. */
const { draft, advice, isOpening, waiting } = defineProps<{
  draft: Draft;
  advice: Advice;
  isOpening: boolean;
  lastTurn?: string;
  /** What the player is waiting for, if they cannot move yet. */
  waiting?: string;
}>();

// A tile shows on the board first. What is said about it follows a frame later.
const verdict = useFrameLate(() => {
  const { score, refusal, unknown, isPlayable } = advice;
  if (unknown.length > 0) {
    const values = { words: unknown.join(', '), count: unknown.length };
    return { text: t('refusal.unknown', values), look: 'text-red' };
  }
  if (score)
    return { text: arithmetic(score), look: isPlayable ? 'text-green semibold' : 'semibold' };
  return refusal && refusal !== 'noTiles' ? { text: t(`refusal.${refusal}`), look: '' } : null;
});

const hintText = computed(() => {
  const move = advice.hint.value;
  if (!move) return undefined;
  if ('word' in move) return t('prompt.hintPlace');
  return 'pass' in move
    ? t('prompt.hintPass')
    : t('prompt.hintSwap', { tiles: spaced(move.exchange) });
});

const prompt = useFrameLate(() => {
  if (waiting) return waiting;
  if (draft.picked !== undefined) return t('prompt.picked');
  if (draft.cursor) return t('prompt.tiles');
  return t(isOpening ? 'prompt.first' : 'prompt.square');
});
</script>

<template>
  <div role="status" data-testid="status">
    <p v-if="verdict" :class="verdict.look">{{ verdict.text }}</p>
    <p v-else-if="hintText" class="text-green semibold">{{ hintText }}</p>
    <template v-else>
      <p v-if="lastTurn" class="semibold" aria-hidden="true">{{ lastTurn }}</p>
      <p class="text-faint">{{ prompt }}</p>
    </template>
  </div>
</template>
