<script setup lang="ts">
import { EyeOff } from '@lucide/vue';
import { nextTick, onMounted, shallowRef, useTemplateRef } from 'vue';
import { t } from '../../messages';
import { AS_TYPED } from '@/ui/asTyped';
import AppButton from '@/ui/AppButton.vue';
import { otherPlayer, readSecret } from '../../rules/match';
import { LONGEST_SECRET, type Match, type Word } from '../../rules/record';
import HangmanScore from './HangmanScore.vue';
import { nameOf } from '../speech';

defineProps<{ match: Match }>();
const emit = defineEmits<{ set: [word: Word] }>();

const fault = shallowRef<string>();

const input = useTemplateRef<HTMLInputElement>('input');
// A sheet that is closing hands the focus back first.
onMounted(() => nextTick(() => input.value?.focus()));

function submit(): void {
  // It is read from the element: v-model would lack what a soft keyboard is still composing.
  const word = readSecret(input.value?.value ?? '');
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
    <form class="grid gap-xs" autocomplete="off" @submit.prevent="submit">
      <label class="grid gap-xs semibold">
        {{ t('pair.set', { player: nameOf(otherPlayer(match.guesser)) }) }}
        <input
          ref="input"
          v-bind="AS_TYPED"
          class="field text-blue text-xl text-center"
          enterkeyhint="done"
          :aria-invalid="Boolean(fault)"
        />
      </label>
      <p class="text-red" role="alert">{{ fault }}</p>
      <AppButton kind="primary" type="submit" :icon="EyeOff">{{ t('pair.hide') }}</AppButton>
    </form>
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
