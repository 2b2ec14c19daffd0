<script setup lang="ts">
import { useElementSize, useParentElement } from '@vueuse/core';
import { computed } from 'vue';
import { range } from '@/core/lib/numbers';
import { LANGUAGE_FACTS, type ListLanguage } from '@/core/words/languages';

/** Draws a text as large as `share` of its parent's height allows. The slot may mark it up. */
const { text, share } = defineProps<{ text: string; share: number; language?: ListLanguage }>();

/** These are in ems. The width is that of a wide letter, so that any text fits. */
const [LETTER_WIDTH, LINE_HEIGHT] = [0.62, 1.25];
const MOST_LINES = 12;

const { width, height } = useElementSize(useParentElement());

const fontSize = computed(() => {
  const longestWord = Math.max(...text.split(' ').map(({ length }) => length));
  const sizes = range(MOST_LINES).map((breaks) => {
    // A line that breaks between words wastes about half a word.
    const letters = Math.max(
      longestWord,
      (text.length + (breaks * longestWord) / 2) / (breaks + 1),
    );
    return Math.min(
      width.value / (LETTER_WIDTH * (letters + 1)),
      (share * height.value) / (LINE_HEIGHT * (breaks + 1)),
    );
  });
  return `${Math.max(...sizes)}px`;
});
</script>

<template>
  <p
    class="board w-full wrap-anywhere"
    :style="{ fontSize, lineHeight: LINE_HEIGHT }"
    :lang="language && LANGUAGE_FACTS[language].tag"
    translate="no"
  >
    <slot>{{ text }}</slot>
  </p>
</template>

<style scoped>
.board {
  text-wrap: balance;
}

:slotted(.gap) {
  display: inline-block;
  width: 1.1em;
  height: 0.95em;
  margin-inline: 0.04em;
  border-bottom: 0.05em solid var(--blue);
  background: var(--highlight);
  vertical-align: -0.12em;
}
</style>
