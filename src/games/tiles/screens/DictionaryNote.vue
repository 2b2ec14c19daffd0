<script setup lang="ts">
import { computed } from 'vue';
import { t as common } from '@/platform/messages';
import AppButton from '@/ui/AppButton.vue';
import EmptyState from '@/ui/EmptyState.vue';
import { t } from '../messages';
import type { EngineClient } from './useEngine';

/** Says why the dictionary has not opened, and offers the way on. */
const { engine } = defineProps<{ engine: EngineClient }>();
const emit = defineEmits<{ useOwn: [] }>();

const fault = computed(() => engine.loading.fault ?? 'failed');
</script>

<template>
  <EmptyState :message="t(`words.${fault}`)">
    <AppButton v-if="fault === 'missing'" kind="primary" @click="emit('useOwn')">
      {{ t('words.useOwn') }}
    </AppButton>
    <AppButton v-else kind="primary" @click="engine.loading.retry">{{ common('retry') }}</AppButton>
  </EmptyState>
</template>
