<script setup lang="ts">
import { t } from '@/kit/results/messages';
import type { Job } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import JobNote from '@/ui/JobNote.vue';
import ScreenFrame from '@/ui/ScreenFrame.vue';

/** Stands in for a view that is being read, can't be read, or is not on this device. */
defineProps<{ job: Job; refusal?: string }>();
</script>

<template>
  <ScreenFrame :title="t('title')" parent="/class" layout="game">
    <JobNote :job :failure="t('fault.unreadable')" :refusal>
      <AppButton to="/class">{{ t('overview.all') }}</AppButton>
    </JobNote>
  </ScreenFrame>
</template>
