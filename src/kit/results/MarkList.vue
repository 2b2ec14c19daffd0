<script setup lang="ts">
import { LANGUAGE_FACTS, type ListLanguage } from '@/core/words/languages';
import { t } from './messages';
import { isRight, type Mark } from '@/core/results/result';

/** Words, each with a tick or with what was typed for it. */
defineProps<{ marks: readonly Mark[]; language: ListLanguage; pointedAt?: Mark }>();
</script>

<template>
  <ul class="plain-list marks">
    <li v-for="(mark, at) in marks" :key="at" :class="{ pointed: mark === pointedAt }">
      <span v-if="isRight(mark)" class="tick" role="img" :aria-label="t('mark.right')">✓</span>
      <span v-else class="cross" role="img" :aria-label="t('mark.wrong')">✗</span>
      <span class="words">
        <strong :lang="LANGUAGE_FACTS[language].tag" translate="no">{{ mark.word }}</strong>
        {{ ' ' }}
        <span v-if="mark.typed" class="misspelt" translate="no">{{ mark.typed }}</span>
        <span v-else-if="!isRight(mark)" class="faint">{{ t('mark.blank') }}</span>
      </span>
    </li>
  </ul>
</template>

<style scoped>
.marks {
  border-top: 1px solid var(--rule);
}

li {
  display: flex;
  gap: var(--gap);
  padding: 5px 4px;
  border-bottom: 1px solid var(--rule);
}

.pointed {
  background: var(--highlight-wash);
}

.tick {
  color: var(--green);
}

.cross {
  color: var(--red);
}

.words {
  display: flex;
  min-width: 0;
  flex: 1;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  column-gap: 12px;
  overflow-wrap: anywhere;
}

strong {
  color: var(--blue);
  font-weight: 600;
}
</style>
