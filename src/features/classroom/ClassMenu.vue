<script setup lang="ts">
import { Ellipsis, FileSpreadsheet, Library, Share2 } from '@lucide/vue';
import type { ListsApi } from '@workers/lists';
import ListsWorker from '@workers/lists?worker';
import { shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import { t } from '@/kit/results/messages';
import { isInstalledOnIos } from '@/platform/addresses';
import { t as common } from '@/platform/messages';
import { downloadFile, hasShareSheet, shareFile, textFile } from '@/platform/sharing';
import { useJob } from '@/platform/useJob';
import { useWorker } from '@/platform/useWorker';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import JobNote from '@/ui/JobNote.vue';
import MenuRow from '@/ui/MenuRow.vue';

/** Offers a table as a CSV file. The slot takes more rows, each of which closes the menu. */
const { title, spreadsheet } = defineProps<{ title: string; spreadsheet: () => string[][] }>();

const router = useRouter();
const worker = useWorker<ListsApi>(ListsWorker);
const isOpen = shallowRef(false);

// The file is made ahead of the tap, since the system's share sheet opens only straight after one.
const csv = useJob(() => worker.call(async (remote) => remote.csvOf(spreadsheet())), {
  input: () => isOpen.value || null,
});

const fileOf = (text = ''): File => textFile(title, 'csv', text);
</script>

<template>
  <AppButton kind="quiet" :icon="Ellipsis" :label="common('menu')" @click="isOpen = true" />
  <AppSheet v-if="isOpen" :title @close="isOpen = false">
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
      <MenuRow :icon="Library" @click="router.push('/class')">{{ t('overview.all') }}</MenuRow>
      <div @click="isOpen = false"><slot /></div>
    </div>
  </AppSheet>
</template>
