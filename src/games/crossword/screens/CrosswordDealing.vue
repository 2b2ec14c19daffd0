<script setup lang="ts">
import type { Job } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import EmptyState from '@/ui/EmptyState.vue';
import JobNote from '@/ui/JobNote.vue';
import { t } from '../messages';
import type { DealFault } from './dealing';

/** In place of a crossword: while one is being made, or when none can be. */
defineProps<{ dealing: Job<unknown, DealFault> }>();
const emit = defineEmits<{ options: [] }>();
</script>

<template>
  <EmptyState
    v-if="dealing.fault && dealing.fault !== 'failed'"
    :message="t(`deal.${dealing.fault}`)"
  >
    <AppButton kind="primary" @click="emit('options')">{{ t('otherList') }}</AppButton>
  </EmptyState>
  <JobNote
    v-else
    :job="dealing"
    :busy="t('deal.busy')"
    :failure="t('deal.failed')"
    :cancelled="t('deal.cancelled')"
  >
    <AppButton @click="emit('options')">{{ t('otherList') }}</AppButton>
  </JobNote>
</template>
