<script setup lang="ts">
import { t as common } from '@/platform/messages';
import type { DictionaryFault } from '@/platform/dictionaryFiles';
import type { Job } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import { t } from '../../messages';
import PanelNote from '../table/PanelNote.vue';

defineProps<{ job: Job<unknown, DictionaryFault> }>();
</script>

<template>
  <PanelNote :class="{ fetching: !job.fault }" :message="t(`open.${job.fault ?? 'fetching'}`)">
    <AppButton v-if="job.fault" @click="job.retry">{{ common('retry') }}</AppButton>
  </PanelNote>
</template>

<style scoped>
/* Opening a dictionary that is already on the device takes a moment, and should not flash this. */
.fetching {
  animation: appear 0.2s 0.6s backwards;
}
</style>
