<script setup lang="ts">
import { ArrowDown, ArrowUp, Check, Undo2 } from '@lucide/vue';
import { computed } from 'vue';
import { t as common } from '@/platform/messages';
import { t } from '../../messages';
import AppButton from '@/ui/AppButton.vue';
import { vFocusIfLost } from '@/ui/focusIfLost';
import { useGameKeys } from '@/ui/useGameKeys';
import { clashingSteps, type GuessState } from '../../rules/turns';
import type { Answer } from '../../rules/record';
import { describeStep } from '../remarks';

const { state } = defineProps<{ state: GuessState }>();
const emit = defineEmits<{ answer: [answer: Answer]; rewind: [count: number] }>();

const clashing = computed(() =>
  [...state.steps.entries()].filter(([place]) => clashingSteps(state).includes(place)),
);

useGameKeys(({ key }) => {
  if (state.status !== 'playing') return;
  if (key === 'ArrowUp') emit('answer', 'higher');
  if (key === 'ArrowDown') emit('answer', 'lower');
});
</script>

<template>
  <div v-if="state.status === 'contradiction'" class="answers grid gap-xs text-center">
    <AppButton
      v-for="[place, step] in clashing"
      :key="place"
      v-focus-if-lost
      :icon="Undo2"
      @click="emit('rewind', place)"
    >
      {{ t('swapped.takeBack', { answer: describeStep(step) }) }}
    </AppButton>
  </div>
  <div v-else class="answers grid gap-xs text-center" role="group" :aria-label="t('swapped.mine')">
    <p class="faint" aria-hidden="true">{{ t('swapped.mine') }}</p>
    <AppButton v-focus-if-lost :icon="ArrowUp" @click="emit('answer', 'higher')">
      {{ t('swapped.higher') }}
    </AppButton>
    <AppButton kind="primary" :icon="Check" @click="emit('answer', 'right')">
      {{ t('swapped.right') }}
    </AppButton>
    <AppButton :icon="ArrowDown" @click="emit('answer', 'lower')">
      {{ t('swapped.lower') }}
    </AppButton>
    <AppButton
      kind="quiet"
      :icon="Undo2"
      :disabled="state.steps.length === 0"
      @click="emit('rewind', state.steps.length - 1)"
    >
      {{ common('undo') }}
    </AppButton>
  </div>
</template>

<style scoped>
.answers > .button:not(.quiet) {
  min-height: clamp(48px, 8.4cqh, 68px);
}
</style>
