<script setup lang="ts">
import HearButton from '@/kit/answer/HearButton.vue';
import { LANGUAGE_FACTS } from '@/core/words/languages';
import { withoutAccent, type Gap } from '@/core/questions/gaps';
import { t } from '../../messages';
import PracticeChoices from './PracticeChoices.vue';
import PracticeMeaning from './PracticeMeaning.vue';
import PracticePage from './PracticePage.vue';
import PracticeWord from './PracticeWord.vue';
import type { QuestionProps } from './questionProps';

defineProps<QuestionProps & { gap: Gap }>();
const emit = defineEmits<{ answer: [text: string] }>();
</script>

<template>
  <PracticePage :task="t(`task.${gap.kind}`)" :praise>
    <PracticeWord :spelling="word.spelling" :language="conventions.language">
      <span>{{ gap.before }}</span>
      <span v-if="praise" class="text-green">{{ gap.hidden }}</span>
      <span v-else-if="gap.kind === 'accent'" class="unaccented">
        {{ withoutAccent(gap.hidden) }}
      </span>
      <span v-else class="gap"><span class="visually-hidden">…</span></span>
      <span>{{ gap.after }}</span>
    </PracticeWord>
    <PracticeMeaning :text="word.meaning" />
    <!-- The voice would give the article away. -->
    <HearButton
      v-if="gap.kind !== 'article'"
      :spelling="word.spelling"
      :language="conventions.language"
    />
    <template #controls>
      <PracticeChoices
        layout="row"
        :labels="gap.choices.map(({ label }) => label)"
        :right="praise && gap.choices.find(({ fills }) => fills === gap.hidden)?.label"
        :lang="LANGUAGE_FACTS[conventions.language].tag"
        @pick="emit('answer', gap.choices[$event]?.fills ?? '')"
      />
    </template>
  </PracticePage>
</template>

<style scoped>
/* One width for every gap, so that it does not tell one letter from two. */
.gap {
  position: relative;
  display: inline-block;
  width: 1.3em;
  height: 1.1em;
  margin: 0 0.05em;
  border-bottom: 3px solid;
  border-radius: 6px 6px 0 0;
  background: var(--highlight);
  vertical-align: -0.2em;
}

.unaccented {
  border-top: 3px dotted var(--edge);
  color: var(--faint);
  letter-spacing: 0.04em;
}
</style>
