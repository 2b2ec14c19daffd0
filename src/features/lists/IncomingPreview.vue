<script setup lang="ts">
import { until, whenever } from '@vueuse/core';
import type { Homework } from '@/core/results/homework';
import ImportActions from '@/kit/lists/import/ImportActions.vue';
import ImportBody from '@/kit/lists/import/ImportBody.vue';
import { useImport } from '@/kit/lists/import/useImport';
import { t as common } from '@/platform/messages';
import AppButton from '@/ui/AppButton.vue';
import BusyNote from '@/ui/BusyNote.vue';
import HomeworkStart from './HomeworkStart.vue';

const { file, isHomework, isAccepted } = defineProps<{
  file: File;
  isHomework: boolean;
  homework?: Homework;
  /** A list that is new to this device is kept without another tap. */
  isAccepted: boolean;
}>();
const emit = defineEmits<{ kept: [id: string]; cancel: [] }>();

let keptId: string | undefined;
const handle = useImport(
  file,
  (id) => (isHomework ? (keptId = id) : emit('kept', id)),
  () => !isHomework,
  isHomework,
);

whenever(
  () => isAccepted && !isHomework && handle.canKeep && !handle.match,
  () => handle.keep(),
  { once: true },
);

/** Homework updates its own list, but never overwrites another that only looks like it. */
async function keepHomework(): Promise<string | undefined> {
  await until(() => handle.canKeep || !!handle.fault).toBe(true);
  const { match, preview } = handle;
  if (match?.kind === 'same' || match?.kind === 'earlier') return match.list.id;
  const isOwnList = match?.list.identity === preview?.stamp?.origin?.identity;
  await (match && (isOwnList || match.kind === 'twin') ? handle.update() : handle.keep());
  return keptId;
}
</script>

<template>
  <template v-if="isHomework && !handle.fault">
    <HomeworkStart v-if="handle.preview" :name="handle.name" :homework :keep-list="keepHomework" />
    <BusyNote v-else :label="common('loading')" />
  </template>
  <template v-else>
    <div class="body relative flex-1 scroll-y" tabindex="0">
      <div class="stack"><ImportBody :handle /></div>
    </div>
    <div class="foot bg-paper">
      <ImportActions :handle :is-homework>
        <AppButton @click="emit('cancel')">{{ common('cancel') }}</AppButton>
      </ImportActions>
    </div>
  </template>
</template>

<style scoped>
.body,
.foot {
  padding: var(--space-m) max(var(--space-l), 50% - 18rem);
}

.body {
  min-height: 8rem;
  outline-offset: -3px;
}

.foot {
  border-top: 1px solid var(--rule);
}
</style>
