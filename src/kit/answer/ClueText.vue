<script setup lang="ts">
import { computed } from 'vue';
import { GAP, splitClue } from '@/core/words/sentences';

const { text } = defineProps<{
  text?: string;
  /** The question rests on it alone. */
  isPrompt?: boolean;
  /** The word to show in a sentence's gap. */
  filling?: string;
}>();

const clue = computed(() => splitClue(text));
const isPicture = computed(() => !/[\p{L}\p{N}]/u.test(clue.value.meaning ?? ''));
</script>

<template>
  <div v-if="text" class="clue-text" translate="no" data-testid="meaning">
    <p v-if="clue.meaning" :class="{ large: isPrompt, picture: isPicture }">{{ clue.meaning }}</p>
    <p v-if="clue.sentence" :class="{ large: isPrompt }">
      <template v-for="(words, place) in clue.sentence.split(/_{3,}/)" :key="place">
        <strong v-if="place > 0 && filling" class="text-blue">{{ filling }}</strong>
        <span v-else-if="place > 0" class="blank wide">
          <span class="visually-hidden">{{ GAP }}</span>
        </span>
        <span>{{ words }}</span>
      </template>
    </p>
  </div>
</template>

<style scoped>
.clue-text {
  font-size: var(--text-fit-xl);
}

p {
  font-size: var(--text-fit-m);
  text-wrap: balance;
}

.large {
  font-size: var(--text-fit-l);
  font-weight: 500;
  line-height: 1.25;
}

.picture {
  font-size: var(--text-larger);
  line-height: 1.15;
}

.wide {
  width: 3em;
}
</style>
