<script setup lang="ts">
import { t as common } from '@/platform/messages';
import { t } from '../messages';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import ImportActions from './ImportActions.vue';
import ImportBody from './ImportBody.vue';
import { useImport } from './useImport';

const props = defineProps<{ file: File }>();
const emit = defineEmits<{ kept: [id: string]; close: [] }>();

const handle = useImport(props.file, (id) => emit('kept', id));
</script>

<template>
  <AppSheet :title="t('preview.title')" @close="emit('close')">
    <ImportBody :handle />
    <template #actions>
      <ImportActions :handle>
        <AppButton @click="emit('close')">{{ common('cancel') }}</AppButton>
      </ImportActions>
    </template>
  </AppSheet>
</template>
