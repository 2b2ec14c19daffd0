<script setup lang="ts">
import { computed } from 'vue';
import type { Job } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import JobNote from '@/ui/JobNote.vue';
import { MOST_TEST_WORDS } from '@/core/words/limits';
import { t } from '../messages';
import type { DealFault } from './usePractice';

/** In place of a round: while one is being dealt, or when none can be. */
const { dealing } = defineProps<{ dealing: Job<unknown, DealFault> }>();
const emit = defineEmits<{ choose: [] }>();

const refusal = computed(() =>
  dealing.fault && dealing.fault !== 'failed'
    ? t(`list.${dealing.fault}`, { most: MOST_TEST_WORDS })
    : undefined,
);
</script>

<template>
  <JobNote :job="dealing" :refusal :failure="t('list.failed')" :cancelled="t('list.cancelled')">
    <AppButton :kind="refusal ? 'primary' : undefined" @click="emit('choose')">
      {{ t('otherList') }}
    </AppButton>
  </JobNote>
</template>
