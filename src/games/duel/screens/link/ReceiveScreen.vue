<script setup lang="ts">
import { t as common } from '@/platform/messages';
import { t } from '../../messages';
import { t as card } from '../../messages/card';
import AppButton from '@/ui/AppButton.vue';
import BusyNote from '@/ui/BusyNote.vue';
import EmptyState from '@/ui/EmptyState.vue';
import PlayHereOrInApp from '@/kit/links/PlayHereOrInApp.vue';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import { useArrivingLink } from './useArrivingLink';

const { obstacle, isUndecided } = useArrivingLink();
</script>

<template>
  <ScreenFrame :title="card('title')" layout="page">
    <PlayHereOrInApp v-if="isUndecided" @here="isUndecided = false" />
    <EmptyState v-else-if="obstacle" :message="obstacle.message">
      <template v-if="obstacle.choice">
        <AppButton kind="primary" @click="obstacle.choice.keep">{{ t('receive.keep') }}</AppButton>
        <AppButton @click="obstacle.choice.accept">{{ t('receive.accept') }}</AppButton>
      </template>
      <AppButton v-else to="/duel/friends">{{ t('menu.games') }}</AppButton>
    </EmptyState>
    <BusyNote v-else :label="common('loading')" />
  </ScreenFrame>
</template>
