<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../../messages';
import LoadGate from '@/play/LoadGate.vue';
import { useSavedGame } from '@/play/useSavedGame';
import EmptyState from '@/ui/EmptyState.vue';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import { worldOf } from '../../rules/record';
import { format } from '../saving';
import TowersReplay from './TowersReplay.vue';

const saved = useSavedGame(format);
const finished = computed(() => {
  const record = saved.record.value;
  return record && worldOf(record).ending ? record : null;
});
</script>

<template>
  <ScreenFrame :title="t('replay.title')" layout="game" parent="/towers">
    <LoadGate :saved="saved">
      <TowersReplay v-if="finished" :key="saved.loads.value" :record="finished" />
      <EmptyState v-else :message="t('replay.missing')" />
    </LoadGate>
  </ScreenFrame>
</template>
