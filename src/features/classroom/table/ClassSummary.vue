<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@/kit/results/messages';
import { formatDate } from '@/platform/i18n';
import type { HomeworkView } from '../reading';

/** Only a class has a roster, from which anyone can be missing. */
const { view } = defineProps<{ view: HomeworkView; isOfClass: boolean }>();

const missing = computed(() => view.roll.filter(({ results }) => results.length === 0));
const count = computed(() => view.roll.length - missing.value.length);
</script>

<template>
  <div class="grid gap-xs wrap-anywhere">
    <p>
      <strong class="semibold">{{ t('roll.sent', { count }) }}</strong>
      {{ ' ' }}
      <template v-if="isOfClass && count > 0">
        {{ t('roll.missing', { count: missing.length }) }}
        <span class="bg-highlight-wash" translate="no">
          {{ missing.map(({ name }) => name).join(', ') }}
        </span>
      </template>
    </p>
    <p v-if="view.assignment?.testDate" class="faint">
      {{ t('set.testOn', { date: formatDate(Date.parse(view.assignment.testDate), 'UTC') }) }}
    </p>
    <p v-if="!view.listId" class="faint">{{ t('roll.listNotHere') }}</p>
  </div>
</template>
