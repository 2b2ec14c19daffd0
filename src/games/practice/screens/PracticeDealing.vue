<script setup lang="ts">
import type { Job } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import EmptyState from '@/ui/EmptyState.vue';
import JobNote from '@/ui/JobNote.vue';
import { MOST_TEST_WORDS } from '@/words/limits';
import { t } from '../messages';
import type { DealFault } from './usePractice';

/** In place of a round: while one is being dealt, or when none can be. */
defineProps<{ dealing: Job<unknown, DealFault> }>();
const emit = defineEmits<{ choose: [] }>();
</script>

<template>
  <EmptyState
    v-if="dealing.fault && dealing.fault !== 'failed'"
    :message="t(`list.${dealing.fault}`, { most: MOST_TEST_WORDS })"
  >
    <AppButton kind="primary" @click="emit('choose')">{{ t('otherList') }}</AppButton>
  </EmptyState>
  <JobNote v-else :job="dealing" :failure="t('list.failed')" :cancelled="t('list.cancelled')">
    <AppButton @click="emit('choose')">{{ t('otherList') }}</AppButton>
  </JobNote>
</template>
