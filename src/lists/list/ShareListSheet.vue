<script setup lang="ts">
import { FileDown } from '@lucide/vue';
import type { ListsApi } from '@workers/lists';
import { onMounted, shallowRef } from 'vue';
import { t as common } from '@/i18n/common';
import { t } from '../messages';
import { shareFile } from '@/platform/sharing';
import type { WorkerClient } from '@/platform/workerClient';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import BusyNote from '@/ui/BusyNote.vue';
import { notify } from '@/ui/notices';
import ShareLinkSheet from '@/links/ShareLinkSheet.vue';
import type { PackedList } from '../listStore';
import { exportsOf, type Exports } from './exporting';

const { list, worker } = defineProps<{ list: PackedList; worker: WorkerClient<ListsApi> }>();
const emit = defineEmits<{ close: [] }>();

// Made ahead of the tap, since the system's share sheet opens only straight after one.
const ready = shallowRef<Exports>();

onMounted(async () => {
  ready.value = await exportsOf(worker, list);
  if (ready.value) return;
  notify(common('workerFailed'));
  emit('close');
});
</script>

<template>
  <ShareLinkSheet
    v-if="ready"
    :title="list.name"
    :link="ready.link"
    :otherwise="t('share.useFile')"
    @close="emit('close')"
  >
    <AppButton :icon="FileDown" @click="shareFile(ready.file)">{{ t('share.file') }}</AppButton>
  </ShareLinkSheet>
  <AppSheet v-else :title="list.name" @close="emit('close')">
    <BusyNote :label="common('loading')" />
  </AppSheet>
</template>
