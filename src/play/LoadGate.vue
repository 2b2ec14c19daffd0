<script setup lang="ts">
import { t } from '@/i18n/common';
import AppButton from '@/ui/AppButton.vue';
import BusyNote from '@/ui/BusyNote.vue';
import EmptyState from '@/ui/EmptyState.vue';
import type { SavedGameHandle } from './useSavedGame';

defineProps<{ saved: Pick<SavedGameHandle<unknown>, 'status' | 'load' | 'skipLoading'> }>();
</script>

<template>
  <BusyNote v-if="saved.status.value === 'loading'" :label="t('loading')" />
  <EmptyState v-else-if="saved.status.value === 'unreadable'" :message="t('saving.unreadable')">
    <AppButton kind="primary" @click="saved.load">{{ t('retry') }}</AppButton>
    <AppButton @click="saved.skipLoading">{{ t('saving.playUnsaved') }}</AppButton>
  </EmptyState>
  <slot v-else />
</template>
