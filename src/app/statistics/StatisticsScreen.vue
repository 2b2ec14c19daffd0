<script setup lang="ts">
import { Eraser } from '@lucide/vue';
import { t as common } from '@/i18n/common';
import { t } from './messages';
import AppButton from '@/ui/AppButton.vue';
import BusyNote from '@/ui/BusyNote.vue';
import EmptyState from '@/ui/EmptyState.vue';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import { GAMES } from '../games';
import StatisticsGame from './StatisticsGame.vue';
import { useStatistics } from './useStatistics';

const { status, counted, load, reset } = useStatistics();
</script>

<template>
  <ScreenFrame :title="t('title')" layout="page">
    <BusyNote v-if="status === 'loading'" :label="common('loading')" />
    <EmptyState v-else-if="status === 'unreadable'" :message="common('saving.unreadable')">
      <AppButton kind="primary" @click="load">{{ common('retry') }}</AppButton>
    </EmptyState>
    <template v-else>
      <StatisticsGame
        v-for="card in GAMES"
        :key="card.id"
        :card="card"
        :outcomes="counted.filter(({ game }) => game === card.id)"
      />
      <AppButton v-if="counted.length > 0" :icon="Eraser" @click="reset">
        {{ t('reset.button') }}
      </AppButton>
    </template>
  </ScreenFrame>
</template>
