<script setup lang="ts">
import { Check, Puzzle } from '@lucide/vue';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { today } from '@/platform/today';
import { AT_ONCE, useJob } from '@/platform/useJob';
import { readLog } from '@/kit/players/log';
import { streakOf } from '../../rules/streak';
import { DAILY_SOURCE, daysSolvedInTime } from './daily';
import { t } from './dailyNote/messages';

/** The daily puzzle's mark on the game's tile. */
const log = useJob(() => readLog('source', DAILY_SOURCE), AT_ONCE);

const days = computed(() => daysSolvedInTime(log.value ?? []));
const isSolved = computed(() => days.value.has(today.value));
const count = computed(() => streakOf(days.value, today.value));
const label = computed(() => t(isSolved.value ? 'solved' : 'waiting', { count: count.value }));
</script>

<template>
  <RouterLink to="/duel/puzzle" class="grid place-center" :aria-label="label" :title="label">
    <span class="flex items-center text-xs semibold" :class="{ solved: isSolved }">
      <component :is="isSolved ? Check : Puzzle" :size="18" aria-hidden="true" />
      {{ count > 1 ? count : '' }}
    </span>
  </RouterLink>
</template>

<style scoped>
a {
  min-width: var(--target);
  height: var(--target);
  border-radius: var(--target);
  text-decoration: none;
}

span {
  padding: var(--space-2xs);
  border: 2px solid var(--paper);
  border-radius: var(--target);
  background: var(--highlight);
  box-shadow: var(--shadow);
  color: var(--on-highlight);
  line-height: 1;
}

.solved {
  background: var(--green);
  color: var(--on-ink);
}
</style>
