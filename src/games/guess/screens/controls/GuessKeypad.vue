<script setup lang="ts">
import { Delete } from '@lucide/vue';
import { shallowRef, useTemplateRef } from 'vue';
import { t } from '../../messages';
import AppButton from '@/ui/AppButton.vue';
import { CUES, playCue } from '@/ui/cues';
import { useGameKeys } from '@/ui/useGameKeys';
import { readWholeNumber } from '../../rules/levels';

const emit = defineEmits<{ guess: [guess: number] }>();

const DIGITS = '1234567890';
const LONGEST_ENTRY = 8;

const field = useTemplateRef('field');
const entry = shallowRef('');

function change(text: string): void {
  entry.value = text.slice(0, LONGEST_ENTRY);
  playCue(CUES.tap);
}

function submit(): void {
  emit('guess', readWholeNumber(entry.value));
  entry.value = '';
}

// Typing goes to the field wherever the focus is, though Enter still presses a focused button.
useGameKeys(({ key, target }) => {
  const submits = key === 'Enter' && !(target instanceof HTMLButtonElement);
  if (submits || /^(\S|Backspace)$/.test(key)) field.value?.focus();
});
</script>

<template>
  <form class="keypad grid gap-xs" @submit.prevent="submit">
    <input
      ref="field"
      v-model="entry"
      class="field hand text-blue text-center"
      inputmode="none"
      autocomplete="off"
      placeholder="?"
      :maxlength="LONGEST_ENTRY"
      :aria-label="t('yourGuess')"
    />
    <AppButton :icon="Delete" :label="t('erase')" data-quick @click="change(entry.slice(0, -1))" />
    <AppButton
      v-for="digit in DIGITS"
      v-once
      :key="digit"
      class="digit"
      data-quick
      @mousedown.prevent
      @click="change(entry + digit)"
    >
      {{ digit }}
    </AppButton>
    <AppButton class="submit" kind="primary" type="submit">{{ t('submit') }}</AppButton>
  </form>
</template>

<style scoped>
.keypad {
  grid-auto-rows: minmax(clamp(44px, 8.4cqh, 68px), auto);
  grid-template-columns: repeat(3, minmax(0, 1fr));
}

.field {
  grid-column: span 2;
  padding-block: 0;
  font-size: var(--text-fit-xl);
}

.keypad .digit {
  border-color: var(--edge);
  font-size: var(--text-fit-l);
}

.submit {
  grid-column: span 2;
  font-size: var(--text-l);
}

@container screen (aspect-ratio > 1) {
  .keypad {
    grid-auto-rows: minmax(clamp(44px, 16cqh, 72px), auto);
  }
}
</style>
