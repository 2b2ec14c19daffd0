<script setup lang="ts">
import { computed } from 'vue';
import type { Job } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import JobNote from '@/ui/JobNote.vue';
import { t } from '../messages';
import type { DealFault } from './dealing';

/** In place of a crossword: while one is being made, or when none can be. */
const { dealing } = defineProps<{ dealing: Job<unknown, DealFault> }>();
const emit = defineEmits<{ options: [] }>();

const refusal = computed(() =>
  dealing.fault && dealing.fault !== 'failed' ? t(`deal.${dealing.fault}`) : undefined,
);
</script>

<template>
  <JobNote
    :job="dealing"
    :refusal
    :busy="t('deal.busy')"
    :failure="t('deal.failed')"
    :cancelled="t('deal.cancelled')"
  >
    <AppButton :kind="refusal ? 'primary' : undefined" @click="emit('options')">
      {{ t('otherList') }}
    </AppButton>
  </JobNote>
</template>
