<script setup lang="ts">
import { FileDown } from '@lucide/vue';
import type { ListsApi } from '@workers/lists';
import { shallowRef } from 'vue';
import { ok } from '@/core/lib/result';
import { t as common } from '@/platform/messages';
import { t } from '@/kit/lists/messages';
import { t as classroom } from '@/kit/results/messages';
import { shareFile } from '@/platform/sharing';
import { useJob } from '@/platform/useJob';
import type { WorkerClient } from '@/platform/workerClient';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import { notify } from '@/ui/notices';
import JobNote from '@/ui/JobNote.vue';
import ShareLinkSheet from '@/kit/links/ShareLinkSheet.vue';
import SwitchRow from '@/ui/SwitchRow.vue';
import type { PackedList } from '@/kit/lists/editions';
import { homeworkLink } from './homework';
import { exportsOf } from '@/kit/lists/exporting';

const { list, worker } = defineProps<{ list: PackedList; worker: WorkerClient<ListsApi> }>();
const emit = defineEmits<{ close: [] }>();

const isHomework = shallowRef(true);

async function prepare(asHomework: boolean): ReturnType<typeof exportsOf> {
  const made = await exportsOf(worker, list);
  if (!made.ok || !made.value.link || !asHomework) return made;
  const link = await homeworkLink(list.identity, made.value.link);
  if (link.ok) return ok({ ...made.value, link: link.value });
  notify(classroom('key.unsaved'));
  isHomework.value = false;
  return made;
}

// The link is made ahead of the tap, since the system's share sheet opens only straight after one.
const ready = useJob(prepare, { input: () => isHomework.value });
</script>

<template>
  <ShareLinkSheet
    v-if="ready.lastValue && !ready.fault"
    :title="list.name"
    :link="ready.lastValue.link"
    :is-busy="!ready.value"
    :otherwise="t('share.useFile')"
    @close="emit('close')"
  >
    <template v-if="ready.lastValue.link" #above>
      <SwitchRow
        v-model="isHomework"
        :label="t('homework.switch')"
        :hint="classroom(isHomework ? 'set.hint' : 'set.offHint')"
      />
    </template>
    <template #default="{ isBest }">
      <AppButton
        :kind="isBest ? 'primary' : 'outline'"
        :icon="FileDown"
        @click="shareFile(ready.lastValue.file)"
      >
        {{ t('share.file') }}
      </AppButton>
    </template>
  </ShareLinkSheet>
  <AppSheet v-else :title="list.name" @close="emit('close')">
    <JobNote :job="ready" :failure="common('workerFailed')" />
  </AppSheet>
</template>
