<script setup lang="ts">
import { computed } from 'vue';
import AlphabetKeys from '@/kit/letterGrid/AlphabetKeys.vue';
import { t } from '../../messages';
import type { HangmanState } from '../../rules/turns';

const { state } = defineProps<{ state: HangmanState }>();
const emit = defineEmits<{ guess: [letter: string] }>();

const tried = computed(
  () =>
    new Map(
      (state.fromMemory ? [] : state.guesses).map(({ letter, result }) => {
        const mark = result === 'miss' ? 'miss' : 'hit';
        return [letter, { mark, label: t(`key.${mark}`, { letter }) }] as const;
      }),
    ),
);
</script>

<template>
  <AlphabetKeys :alphabet="state.alphabet" :spent="tried" @press="emit('guess', $event)" />
</template>
