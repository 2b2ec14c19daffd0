<script setup lang="ts">
import { LANGUAGE_FACTS, type ListLanguage } from '@/core/words/languages';

/** A word or a sentence to learn. The slot may draw it otherwise. */
defineProps<{ text: string; language: ListLanguage; isHighlighted?: boolean }>();
</script>

<template>
  <p
    class="word text-blue semibold"
    :style="{ '--letters': text.length }"
    :lang="LANGUAGE_FACTS[language].tag"
    translate="no"
    data-testid="word"
  >
    <span :class="{ highlighted: isHighlighted }">
      <slot>{{ text }}</slot>
    </span>
  </p>
</template>

<style scoped>
.word {
  /* A long word shrinks before it breaks. */
  font-size: clamp(1.25rem, min(140cqw, 50rem) / var(--letters), var(--word-size));
  line-height: 1.3;
}

.highlighted {
  padding: 0 0.3em;
  border-radius: 8px;
  background: var(--highlight);
  color: var(--on-highlight);
  -webkit-box-decoration-break: clone;
  box-decoration-break: clone;
}
</style>
