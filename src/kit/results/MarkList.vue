<script setup lang="ts">
import { LANGUAGE_FACTS, type ListLanguage } from '@/core/words/languages';
import { t } from './messages';
import { isRight, type Mark } from '@/core/results/result';

/** Words, each with a tick or with what was typed for it. */
defineProps<{ marks: readonly Mark[]; language: ListLanguage; pointedAt?: Mark }>();
</script>

<template>
  <ul class="plain-list marks">
    <li
      v-for="(mark, at) in marks"
      :key="at"
      class="flex gap-s"
      :class="{ pointed: mark === pointedAt }"
    >
      <span v-if="isRight(mark)" class="tick text-green" role="img" :aria-label="t('mark.right')">
        ✓
      </span>
      <span v-else class="text-red" role="img" :aria-label="t('mark.wrong')">✗</span>
      <span class="words flex min-w-0 flex-1 flex-wrap justify-between wrap-anywhere">
        <strong class="text-blue semibold" :lang="LANGUAGE_FACTS[language].tag" translate="no">
          {{ mark.word }}
        </strong>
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
  padding: var(--space-2xs) var(--space-2xs);
  border-bottom: 1px solid var(--rule);
}

.pointed {
  background: var(--highlight-wash);
}

.words {
  align-items: baseline;
  column-gap: var(--space-m);
}
</style>
