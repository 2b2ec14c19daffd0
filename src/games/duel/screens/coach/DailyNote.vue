<script setup lang="ts">
import { computed } from 'vue';
import { today } from '@/platform/today';
import { AT_ONCE, useJob } from '@/platform/useJob';
import { readLog } from '@/kit/players/log';
import StickyNote from '@/ui/StickyNote.vue';
import { t } from '../../messages/card';
import { streakOf } from '../../rules/streak';
import { DAILY_SOURCE, daysSolvedInTime } from './daily';

const log = useJob(() => readLog('source', DAILY_SOURCE), AT_ONCE);

const standing = computed(() => {
  const days = daysSolvedInTime(log.value ?? []);
  const count = streakOf(days, today.value);
  return t(days.has(today.value) ? 'daily.solved' : 'daily.waiting', { count });
});
</script>

<template>
  <StickyNote to="/duel/puzzle" :title="t('daily.title')">{{ log.value && standing }}</StickyNote>
</template>
