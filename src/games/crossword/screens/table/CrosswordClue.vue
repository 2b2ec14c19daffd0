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
  <div class="bar" :class="{ done: isDone }" data-quick>
    <AppButton kind="quiet" :icon="ChevronLeft" :label="t('previous')" @click="pencil.step(-1)" />
    <div class="text" tabindex="0" data-testid="clue">
      <p class="head" :class="{ bad: pencil.remark?.isBad }">
        {{ pencil.remark?.text ?? nameOf(slot) }}
      </p>
      <p v-if="isDone" class="spelling" :lang="LANGUAGE_FACTS[record.language].tag" translate="no">
        {{ slot.spelling }}
      </p>
      <p v-else translate="no">{{ clueOf(state, slot, record.isFillIn) }}</p>
    </div>
    <AppButton kind="quiet" :icon="ChevronRight" :label="t('next')" @click="pencil.step(1)" />
  </div>
</template>

<style scoped>
.bar {
  display: flex;
  height: var(--clue-height);
  margin: 0 2px;
  border-radius: var(--radius);
  background: var(--highlight-wash);
}

.done {
  background: var(--green-wash);
}

.text {
  display: flex;
  min-width: 0;
  flex: 1;
  flex-direction: column;
  overflow-y: auto;
  font-size: clamp(0.875rem, 2.2cqh, 1.1875rem);
  font-weight: 500;
  line-height: 1.15;
  text-align: center;
}

.head {
  margin-top: auto;
  color: var(--blue);
  font-size: 0.82em;
  font-weight: 700;
}

.head + p {
  margin-bottom: auto;
}

.bad {
  color: var(--red);
}

.spelling {
  color: var(--green);
  font-size: 1.5em;
  font-weight: 600;
}

@container screen (max-height: 300px) {
  .text {
    display: block;
    align-content: center;
    font-size: 0.8125rem;
  }

  p {
    display: inline;
    margin-inline: 2px;
  }
}
</style>
