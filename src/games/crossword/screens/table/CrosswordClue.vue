<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import { computed } from 'vue';
import AppButton from '@/ui/AppButton.vue';
import { LANGUAGE_FACTS } from '@/core/words/languages';
import { t } from '../../messages';
import type { CrosswordRecord } from '../../rules/record';
import { isSolved, type CrosswordState } from '../../rules/turns';
import { clueOf, nameOf } from '../wording';
import type { Pencil } from './usePencil';

const { state, pencil } = defineProps<{
  record: CrosswordRecord;
  state: CrosswordState;
  pencil: Pencil;
}>();

const slot = computed(() => pencil.cursor.slot);
const isDone = computed(() => isSolved(state, slot.value));
</script>

<template>
  <div class="bar flex rounded bg-highlight-wash" :class="{ done: isDone }" data-quick>
    <AppButton kind="quiet" :icon="ChevronLeft" :label="t('previous')" @click="pencil.step(-1)" />
    <div
      class="text flex min-w-0 flex-1 flex-col scroll-y text-narrow-m text-center"
      tabindex="0"
      data-testid="clue"
    >
      <p class="head" :class="{ bad: pencil.remark?.isBad }">
        {{ pencil.remark?.text ?? nameOf(slot) }}
      </p>
      <p
        v-if="isDone"
        class="spelling text-green semibold"
        :lang="LANGUAGE_FACTS[record.language].tag"
        translate="no"
      >
        {{ slot.spelling }}
      </p>
      <p v-else translate="no">{{ clueOf(state, slot, record.isFillIn) }}</p>
    </div>
    <AppButton kind="quiet" :icon="ChevronRight" :label="t('next')" @click="pencil.step(1)" />
  </div>
</template>

<style scoped>
.bar {
  height: var(--clue-height);
  margin: 0 var(--space-3xs);
}

.done {
  background: var(--green-wash);
}

.text {
  font-weight: 500;
  line-height: 1.15;
}

.head {
  margin-top: auto;
  color: var(--blue);
  font-size: var(--text-smaller);
  font-weight: 700;
}

.head + p {
  margin-bottom: auto;
}

.bad {
  color: var(--red);
}

.spelling {
  font-size: var(--text-larger);
}

@container screen (max-height: 24rem) {
  .text {
    display: block;
    align-content: center;
    font-size: var(--text-xs);
  }

  p {
    display: inline;
    margin-inline: var(--space-3xs);
  }
}
</style>
