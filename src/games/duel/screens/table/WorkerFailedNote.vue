<script setup lang="ts">
import { t } from '@/platform/messages';
import AppButton from '@/ui/AppButton.vue';
import PanelNote from './PanelNote.vue';

defineEmits<{ retry: [] }>();
</script>

<template>
  <PanelNote :message="t('workerFailed')">
    <AppButton @click="$emit('retry')">{{ t('retry') }}</AppButton>
  </PanelNote>
</template>
