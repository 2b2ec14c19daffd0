<script setup lang="ts">
import { computed } from 'vue';
import { covers } from '@/core/results/accepted';
import { missesOf, type Mark, type Miss } from '@/core/results/marks';
import { t } from '@/kit/results/messages';
import { putAcceptances } from '@/kit/results/resultStore';
import { t as common } from '@/platform/messages';
import AppButton from '@/ui/AppButton.vue';
import type { HomeworkView } from '../reading';
import { reported } from '../removing';

/** Lets the teacher count a misspelling as right, or take that back. `code` is its sender's. */
const { mark, view, code } = defineProps<{ mark: Mark; view: HomeworkView; code: string }>();

const misses = computed(() => missesOf(mark).filter(({ typed }) => typed));

function accept({ word, typed }: Miss, pupil: string): void {
  void reported(putAcceptances([{ list: view.list, word, typed, pupil, isAccepted: true }]));
}

function takeBack(miss: Miss): void {
  const rows = view.acceptances.filter((each) => covers(each, miss, code));
  void reported(putAcceptances(rows.map((row) => ({ ...row, isAccepted: false }))));
}
</script>

<template>
  <details v-for="(miss, at) in misses" :key="at" class="w-full">
    <summary class="flex tappable items-center text-blue text-s">
      {{ t('accept.ask', { typed: miss.typed }) }}
    </summary>
    <span class="choices flex flex-wrap gap-xs">
      <AppButton @click="accept(miss, code)">{{ t('accept.one') }}</AppButton>
      <AppButton @click="accept(miss, '')">{{ t('accept.all') }}</AppButton>
    </span>
  </details>
  <span
    v-for="(miss, at) in mark.accepted"
    :key="`accepted ${at}`"
    class="flex w-full items-center justify-between text-s"
  >
    {{ t('accept.done', { typed: miss.typed }) }}
    <AppButton class="flex-none" kind="quiet" @click="takeBack(miss)">
      {{ common('undo') }}
    </AppButton>
  </span>
</template>

<style scoped>
summary {
  cursor: pointer;
  text-decoration: underline;
}

.choices {
  padding-bottom: var(--space-xs);
}
</style>
