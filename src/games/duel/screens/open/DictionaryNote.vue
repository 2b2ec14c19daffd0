<script setup lang="ts">
import { t as common } from '@/i18n/common';
import { t } from '../../messages';
import AppButton from '@/ui/AppButton.vue';
import PanelNote from '../table/PanelNote.vue';
import type { OpenWords } from './useOpenWords';

defineProps<{
  dictionary: OpenWords['dictionary'];
  status: 'idle' | 'fetching' | 'offline' | 'failed';
}>();
</script>

<template>
  <PanelNote :class="status" :message="t(`open.${status}`)">
    <template v-if="status === 'fetching'">
      <progress :value="dictionary.progress.value" :aria-label="t('open.fetching')" />
      <AppButton @click="dictionary.cancel()">{{ common('cancel') }}</AppButton>
    </template>
    <AppButton v-else @click="dictionary.retry()">{{ common('retry') }}</AppButton>
  </PanelNote>
</template>

<style scoped>
progress {
  accent-color: var(--blue);
}

/* Opening a dictionary that is already on the device takes a moment, and should not flash this. */
.fetching {
  animation: appear 0.2s 0.6s backwards;
}

@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
