<script setup lang="ts">
import { FileDown } from '@lucide/vue';
import type { ListsApi } from '@workers/lists';
import * as v from 'valibot';
import { t as common } from '@/platform/messages';
import { t } from '@/kit/lists/messages';
import { shareFile } from '@/platform/sharing';
import { AT_ONCE, useJob } from '@/platform/useJob';
import type { WorkerClient } from '@/platform/workerClient';
import { option } from '@/kit/players/options';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import JobNote from '@/ui/JobNote.vue';
import ShareLinkSheet from '@/kit/links/ShareLinkSheet.vue';
import SwitchRow from '@/ui/SwitchRow.vue';
import type { PackedList } from '@/kit/lists/editions';
import { useHomework } from './homework';
import { exportsOf } from '@/kit/lists/exporting';

const { list, worker } = defineProps<{ list: PackedList; worker: WorkerClient<ListsApi> }>();
const emit = defineEmits<{ close: [] }>();

// Made ahead of the tap, since the system's share sheet opens only straight after one.
const ready = useJob(() => exportsOf(worker, list), AT_ONCE);

const homework = useHomework();
const isHomework = option('lists.asHomework', v.boolean(), false);
const linkOf = (own?: string): string | undefined =>
  own && isHomework.value ? homework.linkOf(list.id, own) : own;
</script>

<template>
  <ShareLinkSheet
    v-if="ready.value"
    :title="list.name"
    :link="linkOf(ready.value.link)"
    :otherwise="t('share.useFile')"
    @close="emit('close')"
  >
    <template v-if="ready.value.link" #above>
      <SwitchRow v-model="isHomework" :label="t('homework.switch')" :hint="t('homework.hint')" />
    </template>
    <template #default="{ isBest }">
      <AppButton
        :kind="isBest ? 'primary' : 'outline'"
        :icon="FileDown"
        @click="shareFile(ready.value.file)"
      >
        {{ t('share.file') }}
      </AppButton>
    </template>
  </ShareLinkSheet>
  <AppSheet v-else :title="list.name" @close="emit('close')">
    <JobNote :job="ready" :failure="common('workerFailed')" />
  </AppSheet>
</template>
