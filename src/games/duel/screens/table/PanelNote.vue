<script setup lang="ts">
import { t } from '@/platform/messages';
import type { Job } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';

/** Stands below the board while a job is awaited or has failed. By default it blames the worker. */
defineProps<{ job: Job; message?: string }>();
</script>

<template>
  <div class="note flex flex-wrap items-center scroll-y" :class="{ waiting: !job.fault }">
    <p class="w-full text-m text-center" role="status">{{ message ?? t('workerFailed') }}</p>
    <AppButton v-if="job.fault" @click="job.retry">{{ t('retry') }}</AppButton>
  </div>
</template>

<style scoped>
.note {
  place-content: safe center;
  gap: var(--space-2xs) var(--space-m);
  padding: 0 var(--space-m);
}

/* A job that takes only a moment should not flash the note. */
.waiting {
  animation: appear 0.2s 0.6s backwards;
}

p {
  line-height: 1.2;
}
</style>
