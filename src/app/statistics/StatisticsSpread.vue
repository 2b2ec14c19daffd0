<script setup lang="ts">
import { computed } from 'vue';
import { formatNumber } from '@/platform/i18n';
import { t } from './messages';
import type { Outcome } from '@/core/lib/game';
import { spreadOf } from './figures';

const { outcomes, hasResults } = defineProps<{
  outcomes: readonly Outcome[];
  label: string;
  hasResults: boolean;
}>();

const COLUMNS = ['lowest', 'mean', 'highest'] as const;

const rows = computed(() =>
  [
    { name: t('all'), spread: spreadOf(outcomes) },
    {
      name: t('wins'),
      spread: spreadOf(outcomes.filter(({ result }) => hasResults && result === 'won')),
    },
  ].flatMap(({ name, spread }) => (spread ? { name, spread } : [])),
);
</script>

<template>
  <table :aria-label="label">
    <thead>
      <tr>
        <td />
        <th v-for="column in COLUMNS" :key="column" scope="col">{{ t(column) }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ name, spread } in rows" :key="name">
        <th scope="row">{{ name }}</th>
        <td v-for="column in COLUMNS" :key="column">
          {{ formatNumber(spread[column], { maximumFractionDigits: 1 }) }}
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  border-collapse: collapse;
  font-weight: 600;
  text-align: end;
}

th {
  color: var(--faint);
  font-size: var(--text-narrow-s);
  font-weight: 400;
}

thead th {
  padding-inline-start: var(--space-xs);
  line-height: 1.1;
  vertical-align: bottom;
}

tbody th {
  padding: var(--space-2xs) 0;
  text-align: start;
}

tbody tr {
  border-top: 1px solid var(--rule);
}
</style>
