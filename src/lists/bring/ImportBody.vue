<script setup lang="ts">
import { computed } from 'vue';
import { formatNumber } from '@/i18n';
import { t as common } from '@/i18n/common';
import { t } from '../messages';
import AppButton from '@/ui/AppButton.vue';
import BusyNote from '@/ui/BusyNote.vue';
import { LONGEST_NAME, MOST_ENTRIES, MOST_MEGABYTES } from '@/words/limits';
import TextField from '@/ui/TextField.vue';
import PreviewControls from './PreviewControls.vue';
import PreviewEntries from './PreviewEntries.vue';
import PreviewSkipped from './PreviewSkipped.vue';
import type { ImportHandle } from './useImport';

const { job } = defineProps<{ job: ImportHandle }>();

const name = computed({ get: () => job.name, set: job.rename });
const cause = computed(() => {
  const reason = job.refusal ?? (job.preview?.count === 0 ? 'noWords' : undefined);
  const limits = { megabytes: MOST_MEGABYTES, entries: formatNumber(MOST_ENTRIES) };
  return reason && t(`refusal.${reason}`, limits);
});
</script>

<template>
  <p v-if="cause" class="cause" role="alert">{{ cause }}</p>
  <AppButton v-if="job.refusal === 'failed'" @click="job.choose({})">
    {{ common('retry') }}
  </AppButton>
  <template v-if="job.preview">
    <TextField
      v-if="job.preview.count > 0"
      v-model="name"
      :label="t('name')"
      :longest="LONGEST_NAME"
    />
    <div class="reading">
      <progress
        v-if="job.progress !== undefined"
        :value="job.progress"
        :aria-label="t('preview.busy')"
      />
      <PreviewControls :preview="job.preview" @choose="job.choose" />
      <PreviewSkipped v-if="job.preview.skipped.length > 0" :groups="job.preview.skipped" />
    </div>
    <PreviewEntries v-if="job.preview.count > 0" :preview="job.preview" />
  </template>
  <BusyNote v-else-if="job.progress !== undefined" :label="t('preview.busy')">
    <progress :value="job.progress" :aria-label="t('preview.busy')" />
  </BusyNote>
</template>

<style scoped>
.cause {
  padding: 12px;
  border-radius: var(--radius);
  background: var(--red-wash);
}

progress {
  accent-color: var(--blue);
}

.reading {
  position: relative;
  margin-block: -8px;
}

.reading progress {
  position: absolute;
  top: -8px;
  width: 100%;
  height: 12px;
}

.reading :deep(summary) {
  min-height: var(--target);
  padding: 11px 0;
  color: var(--blue);
  font-weight: 600;
  cursor: pointer;
}

.reading :deep(details) {
  border-bottom: 1px solid var(--rule);
}
</style>
