<script setup lang="ts">
import type { Job } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import EmptyState from '@/ui/EmptyState.vue';
import JobNote from '@/ui/JobNote.vue';
import { t } from '../messages';
import type { DealFault } from './dealing';

/** In place of a round: while one is being dealt, or when none can be. */
defineProps<{ dealing: Job<unknown, DealFault> }>();
const emit = defineEmits<{ startOver: []; options: [] }>();
</script>

<template>
  <EmptyState
    v-if="dealing.fault && dealing.fault !== 'failed'"
    :message="t(`list.${dealing.fault}`)"
  >
    <AppButton v-if="dealing.fault === 'complete'" kind="primary" @click="emit('startOver')">
      {{ t('solo.again') }}
    </AppButton>
    <AppButton @click="emit('options')">{{ t('otherWay') }}</AppButton>
  </EmptyState>
  <JobNote v-else :job="dealing" :busy="t('list.loading')" :failure="t('list.failed')">
    <AppButton @click="emit('options')">{{ t('otherWay') }}</AppButton>
  </JobNote>
</template>
