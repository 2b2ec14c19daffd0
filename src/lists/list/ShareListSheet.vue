<script setup lang="ts">
import { FileDown } from '@lucide/vue';
import type { ListsApi } from '@workers/lists';
import { t as common } from '@/i18n/common';
import { t } from '../messages';
import { shareFile } from '@/platform/sharing';
import { AT_ONCE, useJob } from '@/platform/useJob';
import type { WorkerClient } from '@/platform/workerClient';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import JobNote from '@/ui/JobNote.vue';
import ShareLinkSheet from '@/links/ShareLinkSheet.vue';
import type { PackedList } from '../editions';
import { exportsOf } from './exporting';

const { list, worker } = defineProps<{ list: PackedList; worker: WorkerClient<ListsApi> }>();
const emit = defineEmits<{ close: [] }>();

// Made ahead of the tap, since the system's share sheet opens only straight after one.
const ready = useJob(() => exportsOf(worker, list), AT_ONCE);
</script>

<template>
  <ShareLinkSheet
    v-if="ready.value"
    v-slot="{ isBest }"
    :title="list.name"
    :link="ready.value.link"
    :otherwise="t('share.useFile')"
    @close="emit('close')"
  >
    <AppButton
      :kind="isBest ? 'primary' : 'outline'"
      :icon="FileDown"
      @click="shareFile(ready.value.file)"
    >
      {{ t('share.file') }}
    </AppButton>
  </ShareLinkSheet>
  <AppSheet v-else :title="list.name" @close="emit('close')">
    <JobNote :job="ready" :failure="common('workerFailed')" />
  </AppSheet>
</template>
