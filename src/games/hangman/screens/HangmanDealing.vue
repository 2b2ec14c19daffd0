<script setup lang="ts">
import { computed } from 'vue';
import type { Job } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import JobNote from '@/ui/JobNote.vue';
import { t } from '../messages';
import type { DealFault } from './dealing';

/** In place of a round: while one is being dealt, or when none can be. */
const { dealing } = defineProps<{ dealing: Job<unknown, DealFault> }>();
const emit = defineEmits<{ startOver: []; options: [] }>();

const refusal = computed(() =>
  dealing.fault && dealing.fault !== 'failed' ? t(`list.${dealing.fault}`) : undefined,
);
</script>

<template>
  <JobNote :job="dealing" :refusal :busy="t('list.loading')" :failure="t('list.failed')">
    <AppButton v-if="dealing.fault === 'complete'" kind="primary" @click="emit('startOver')">
      {{ t('solo.again') }}
    </AppButton>
    <AppButton @click="emit('options')">{{ t('otherWay') }}</AppButton>
  </JobNote>
</template>
