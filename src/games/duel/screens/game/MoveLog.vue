<script setup lang="ts">
import { t } from '../../messages';
import type { Turn } from '../../rules/turns';
import { arithmetic, inkOf, nameOf, type Seating } from '../wording';

defineProps<{ turns: readonly Turn[]; seating: Seating }>();
</script>

<template>
  <table class="w-full text-m semibold">
    <thead class="visually-hidden">
      <tr>
        <th>{{ t('moves.player') }}</th>
        <th>{{ t('moves.move') }}</th>
        <th>{{ t('moves.points') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="({ seat, scoring }, index) in turns"
        :key="index"
        :class="`text-${inkOf(seating, seat)}`"
      >
        <td class="who">{{ index + 1 }}. {{ nameOf(seating, seat) }}</td>
        <td>{{ scoring ? arithmetic(scoring) : t('action.pass') }}</td>
        <td class="points">{{ scoring?.points ?? 0 }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  border-collapse: collapse;
}

td {
  padding: var(--space-xs) var(--space-2xs);
  border-bottom: 1px solid var(--rule);
  overflow-wrap: anywhere;
}

.who {
  min-width: 8.25em;
  font-size: var(--text-xs);
  font-weight: 400;
}

.points {
  text-align: end;
  white-space: nowrap;
}
</style>
