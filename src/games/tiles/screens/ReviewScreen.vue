<script setup lang="ts">
import { shallowRef } from 'vue';
import { useFinishedGame } from '@/kit/session/useFinishedGame';
import { t as common } from '@/platform/messages';
import EmptyState from '@/ui/EmptyState.vue';
import JobNote from '@/ui/JobNote.vue';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import { tilesGame } from '../game';
import { t } from '../messages';
import { t as card } from '../messages/card';
import DictionaryNote from './DictionaryNote.vue';
import ReviewTable from './ReviewTable.vue';
import { useEngine } from './useEngine';

const finished = useFinishedGame(tilesGame);
const isListGone = shallowRef(false);
const engine = useEngine(() => {
  const record = finished.value?.record;
  return record && isListGone.value ? { language: record.language } : record;
});
</script>

<template>
  <ScreenFrame :title="card('review')" layout="game" parent="/tiles">
    <JobNote
      v-if="finished.status !== 'done'"
      :job="finished"
      :failure="common('saving.unreadable')"
    />
    <EmptyState v-else-if="!finished.value" :message="t('review.nothing')" />
    <DictionaryNote v-else-if="engine.loading.fault" :engine @use-own="isListGone = true" />
    <ReviewTable
      v-else
      :key="finished.value.id"
      :engine
      :seating="finished.value.record"
      :state="finished.value.state"
    />
  </ScreenFrame>
</template>
