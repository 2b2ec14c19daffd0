<script setup lang="ts">
import { BookOpen, Ellipsis, FileSpreadsheet, Library, Share2, Trash2 } from '@lucide/vue';
import type { ListsApi } from '@workers/lists';
import ListsWorker from '@workers/lists?worker';
import { shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import { t as common } from '@/platform/messages';
import { downloadFile, hasShareSheet, shareFile, textFile } from '@/platform/sharing';
import { isInstalledOnIos } from '@/platform/addresses';
import { useJob } from '@/platform/useJob';
import { useWorker } from '@/platform/useWorker';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import JobNote from '@/ui/JobNote.vue';
import MenuRow from '@/ui/MenuRow.vue';
import { t } from '@/kit/results/messages';
import type { ClassView } from '../reading';
import { removeIfSure } from '../removing';
import type { MarkTable } from '@/core/results/table';
import { spreadsheetOf } from './spreadsheet';

const { view } = defineProps<{ view: ClassView }>();

const router = useRouter();
const worker = useWorker<ListsApi>(ListsWorker);
const isOpen = shallowRef(false);

// Made ahead of the tap, since the system's share sheet opens only straight after one.
const csv = useJob(
  (table: MarkTable) => worker.call(async (remote) => remote.csvOf(spreadsheetOf(table))),
  { input: () => (isOpen.value && view.table.rows.length > 0 ? view.table : null) },
);

const fileOf = (text = ''): File => textFile(t('fileName', { name: view.name }), 'csv', text);

function remove(): void {
  isOpen.value = false;
  void removeIfSure(view.identity);
}
</script>

<template>
  <AppButton kind="quiet" :icon="Ellipsis" :label="common('menu')" @click="isOpen = true" />
  <AppSheet v-if="isOpen" :title="view.name" @close="isOpen = false">
    <JobNote v-if="csv.fault" :job="csv" :failure="common('workerFailed')" />
    <div>
      <!-- An installed iPhone app may drop a download, and a computer's share sheet can't save. -->
      <MenuRow
        v-if="!isInstalledOnIos()"
        :icon="FileSpreadsheet"
        :hint="t('csv.hint')"
        :disabled="!csv.value"
        @click="downloadFile(fileOf(csv.value))"
      >
        {{ t('csv.save') }}
      </MenuRow>
      <MenuRow
        v-if="hasShareSheet()"
        :icon="Share2"
        :hint="t('csv.hint')"
        :disabled="!csv.value"
        @click="shareFile(fileOf(csv.value))"
      >
        {{ t('csv.title') }}
      </MenuRow>
      <MenuRow v-if="view.id" :icon="BookOpen" @click="router.push(`/lists/${view.id}`)">
        {{ t('openList') }}
      </MenuRow>
      <MenuRow :icon="Library" @click="router.push('/class')">{{ t('overview.title') }}</MenuRow>
      <MenuRow :icon="Trash2" :disabled="view.table.rows.length === 0" @click="remove">
        {{ t('remove.ofList') }}
      </MenuRow>
    </div>
  </AppSheet>
</template>
