<script setup lang="ts">
import { FileUp } from '@lucide/vue';
import { useFileDialog } from '@vueuse/core';
import { t } from '../messages';
import AppButton from '@/ui/AppButton.vue';

const emit = defineEmits<{ pick: [file: File] }>();

// Phones grey out good files under any `accept`, so the reader judges the content instead.
const dialog = useFileDialog({ multiple: false, reset: true, accept: '' });
dialog.onChange((files) => {
  if (files?.[0]) emit('pick', files[0]);
});
</script>

<template>
  <AppButton :icon="FileUp" @click="dialog.open()">{{ t('bring.file') }}</AppButton>
</template>
