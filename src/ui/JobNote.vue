<script setup lang="ts">
import { t } from '@/platform/messages';
import type { Job } from '@/platform/useJob';
import AppButton from './AppButton.vue';
import BusyNote from './BusyNote.vue';
import EmptyState from './EmptyState.vue';

/** Stands in for what a job has yet to deliver. The slot offers other ways on after a failure. */
defineProps<{
  job: Job;
  busy?: string;
  failure: string;
  /** Why the job cannot be done at all, which a retry would not change. */
  refusal?: string;
  /** What to say after a cancel. A job without it cannot be cancelled. */
  cancelled?: string;
}>();
</script>

<template>
  <EmptyState v-if="refusal" :message="refusal"><slot /></EmptyState>
  <EmptyState
    v-else-if="job.status === 'failed' || job.status === 'cancelled'"
    :message="job.status === 'failed' ? failure : (cancelled ?? '')"
  >
    <AppButton kind="primary" @click="job.retry">{{ t('retry') }}</AppButton>
    <slot />
  </EmptyState>
  <BusyNote v-else :label="busy ?? t('loading')">
    <AppButton v-if="cancelled" @click="job.cancel">{{ t('cancel') }}</AppButton>
  </BusyNote>
</template>
