<script setup lang="ts">
import { t as lists } from '@/kit/lists/messages';
import { useOpenList } from '@/kit/lists/useOpenList';
import ShareListSheet from '@/kit/results/ShareListSheet.vue';
import AppSheet from '@/ui/AppSheet.vue';
import JobNote from '@/ui/JobNote.vue';

/** Opens a list's share sheet from a class's views. */
const { listId } = defineProps<{ listId: string; classId?: string; homeworkId?: string }>();
const emit = defineEmits<{ close: [] }>();

const open = useOpenList(() => listId);
</script>

<template>
  <ShareListSheet
    v-if="open.list"
    :list="open.list"
    :worker="open.worker"
    :class-id
    :homework-id
    @close="emit('close')"
  />
  <AppSheet v-else-if="open.loading.fault" :title="lists('title')" @close="emit('close')">
    <JobNote :job="open.loading" :failure="lists(`fault.${open.loading.fault}`)" />
  </AppSheet>
</template>
