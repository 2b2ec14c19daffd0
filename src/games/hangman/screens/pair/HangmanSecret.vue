<script setup lang="ts">
import { EyeOff } from '@lucide/vue';
import { shallowRef } from 'vue';
import { t } from '../../messages';
import AnswerField from '@/kit/answer/AnswerField.vue';
import AppButton from '@/ui/AppButton.vue';
import { otherPlayer, readSecret } from '../../rules/match';
import { LONGEST_SECRET, type Match, type Word } from '../../rules/record';
import HangmanScore from './HangmanScore.vue';
import { nameOf } from '../speech';

defineProps<{ match: Match }>();
const emit = defineEmits<{ set: [word: Word] }>();

const fault = shallowRef<string>();

function submit(typed: string): void {
  const word = readSecret(typed);
  if (word.ok) emit('set', word.value);
  else fault.value = t(`pair.fault.${word.error}`, { longest: LONGEST_SECRET });
}
</script>

<template>
  <div class="secret stack">
    <HangmanScore :score="match.score" :active="otherPlayer(match.guesser)" />
    <p class="hand text-blue text-fit-l">
      {{ t('pair.noPeeking', { player: nameOf(match.guesser) }) }}
    </p>
    <AnswerField
      :label="t('pair.set', { player: nameOf(otherPlayer(match.guesser)) })"
      :fault
      @submit="submit"
    >
      <AppButton kind="primary" type="submit" :icon="EyeOff">{{ t('pair.hide') }}</AppButton>
    </AnswerField>
  </div>
</template>

<style scoped>
.secret {
  width: min(100%, 28rem);
  gap: clamp(4px, 3cqh, 28px);
  margin: auto;
  padding: var(--space-2xs) var(--space-l) 12cqh;
  text-align: center;
}
</style>
