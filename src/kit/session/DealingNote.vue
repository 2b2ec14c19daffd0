<script setup lang="ts">
import { computed } from 'vue';
import type { Job } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import JobNote from '@/ui/JobNote.vue';
import { t } from './messages';
import type { DealFault } from './useListGame';

/** Stands in for a game while one is being dealt, or when none can be. */
const { dealing } = defineProps<{ dealing: Job<unknown, DealFault> }>();
defineEmits<{ options: [] }>();

const refusal = computed(() => (dealing.fault === 'failed' ? undefined : dealing.fault?.refusal));
</script>

<template>
  <JobNote :job="dealing" :refusal :failure="t('failed')" :cancelled="t('cancelled')">
    <slot />
    <AppButton @click="$emit('options')">
      {{ t('otherList') }}
    </AppButton>
  </JobNote>
</template>
