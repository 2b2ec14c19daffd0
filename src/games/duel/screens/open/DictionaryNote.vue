<script setup lang="ts">
import { computed } from 'vue';
import { t as common } from '@/i18n/common';
import type { Job } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import { t } from '../../messages';
import PanelNote from '../table/PanelNote.vue';

const { job } = defineProps<{ job: Job<unknown, 'offline' | 'failed'> }>();

const status = computed(() => job.fault ?? (job.status === 'working' ? 'fetching' : 'idle'));
</script>

<template>
  <PanelNote :class="status" :message="t(`open.${status}`)">
    <template v-if="status === 'fetching'">
      <progress :value="job.progress" :aria-label="t('open.fetching')" />
      <AppButton @click="job.cancel">{{ common('cancel') }}</AppButton>
    </template>
    <AppButton v-else @click="job.retry">{{ common('retry') }}</AppButton>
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
</style>
