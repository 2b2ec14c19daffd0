<script setup lang="ts">
import { until } from '@vueuse/core';
import { shallowRef } from 'vue';
import { t as common } from '@/platform/messages';
import { isBesideInstalledApp } from '@/platform/addresses';
import AppButton from '@/ui/AppButton.vue';
import PlayHereOrInApp from '@/kit/links/PlayHereOrInApp.vue';
import { t } from '@/kit/lists/messages';
import ImportActions from '@/kit/lists/import/ImportActions.vue';
import ImportBody from '@/kit/lists/import/ImportBody.vue';
import PreviewEntries from '@/kit/lists/import/PreviewEntries.vue';
import { useImport } from '@/kit/lists/import/useImport';

const props = defineProps<{ file: File; isHomework: boolean }>();
const emit = defineEmits<{ kept: [id: string]; cancel: [] }>();

const isUndecided = shallowRef(isBesideInstalledApp());
const handle = useImport(
  props.file,
  (id) => emit('kept', id),
  () => !isUndecided.value,
);

/** The list may still be being read. */
async function playHere(): Promise<void> {
  isUndecided.value = false;
  await until(() => handle.canKeep).toBe(true);
  if (!handle.match) await handle.keep();
}
</script>

<template>
  <div class="body relative flex-1 scroll-y" tabindex="0">
    <div class="stack">
      <PlayHereOrInApp v-if="isUndecided" @here="playHere" />
      <!-- A pupil has nothing to decide about new homework. -->
      <template v-if="isHomework && handle.preview && !handle.fault && !handle.match">
        <h2 translate="no">{{ handle.name }}</h2>
        <PreviewEntries :preview="handle.preview" />
      </template>
      <ImportBody v-else :handle />
    </div>
  </div>
  <div v-if="!isUndecided" class="foot">
    <ImportActions :handle :keep-label="isHomework ? t('homework.start') : undefined">
      <AppButton @click="emit('cancel')">{{ common('cancel') }}</AppButton>
    </ImportActions>
  </div>
</template>

<style scoped>
.body,
.foot {
  padding: 12px max(16px, 50% - 18rem);
}

.body {
  min-height: 8rem;
  outline-offset: -3px;
}

.foot {
  border-top: 1px solid var(--rule);
  background: var(--paper);
}
</style>
