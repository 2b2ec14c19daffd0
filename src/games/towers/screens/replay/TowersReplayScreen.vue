<script setup lang="ts">
import { t as common } from '@/platform/messages';
import { useFinishedGame } from '@/kit/session/useFinishedGame';
import EmptyState from '@/ui/EmptyState.vue';
import JobNote from '@/ui/JobNote.vue';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import { towersGame } from '../../game';
import { t } from '../../messages';
import TowersReplay from './TowersReplay.vue';

const finished = useFinishedGame(towersGame);
</script>

<template>
  <ScreenFrame :title="t('replay.title')" layout="game" parent="/towers">
    <JobNote
      v-if="finished.status !== 'done'"
      :job="finished"
      :failure="common('saving.unreadable')"
    />
    <TowersReplay v-else-if="finished.value" :record="finished.value.record" />
    <EmptyState v-else :message="t('replay.missing')" />
  </ScreenFrame>
</template>
