<script setup lang="ts">
import type { Mark } from '@/core/results/marks';
import { LANGUAGE_FACTS, type ListLanguage } from '@/core/words/languages';
import { remarkOn } from '@/kit/answer/wording';
import { t } from './messages';
import { headingOf, signOf } from './wording';

/** Words, each with a tick or with what was typed for it. The slot goes under each. */
defineProps<{
  marks: readonly Mark[];
  language: ListLanguage;
  formHeadings?: readonly string[];
  pointedAt?: Mark;
}>();
</script>

<template>
  <ul class="plain-list marks">
    <li
      v-for="(mark, at) in marks"
      :key="at"
      class="flex gap-s"
      :class="{ pointed: mark === pointedAt }"
    >
      <span
        :class="mark.verdict === 'right' ? 'tick text-green' : 'text-red'"
        role="img"
        :aria-label="t(`mark.${mark.verdict}`)"
      >
        {{ signOf(mark) }}
      </span>
      <span class="words flex min-w-0 flex-1 flex-wrap justify-between wrap-anywhere">
        <span>
          <strong class="text-blue semibold" :lang="LANGUAGE_FACTS[language].tag" translate="no">
            {{ mark.item.word }}
          </strong>
          <span v-if="headingOf(mark.item)" class="faint">
            · {{ headingOf(mark.item, formHeadings) }}
          </span>
          <span v-if="mark.isSeen" class="faint">· {{ t('mark.seen') }}</span>
        </span>
        {{ ' ' }}
        <template v-if="mark.verdict !== 'right' && (!mark.isOnPaper || mark.dictation)">
          <span v-if="!mark.typed" class="faint">{{ t('mark.blank') }}</span>
          <span v-else-if="mark.dictation" class="w-full">
            <span translate="no">
              <span
                v-for="({ typed, slip }, place) in mark.dictation.segments"
                :key="place"
                :class="{ misspelt: slip }"
                v-text="slip ? typed || '^' : typed"
              />
            </span>
            <span class="faint block">
              {{ remarkOn({ isRight: false, segments: [], dictation: mark.dictation }) }}
            </span>
          </span>
          <span v-else class="misspelt" translate="no">{{ mark.typed }}</span>
        </template>
        <slot :mark />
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
