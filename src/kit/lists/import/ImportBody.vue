<script setup lang="ts">
import { computed } from 'vue';
import { formatNumber } from '@/platform/i18n';
import { t as common } from '@/platform/messages';
import AppButton from '@/ui/AppButton.vue';
import BusyNote from '@/ui/BusyNote.vue';
import TextField from '@/ui/TextField.vue';
import {
  LONGEST_NAME,
  MOST_ENTRIES,
  MOST_MEGABYTES,
  MOST_UNPACKED_MEGABYTES,
} from '@/core/words/limits';
import { t } from '../messages';
import SelectRow from '@/ui/SelectRow.vue';
import { languageChoices } from '../wording';
import PreviewChanges from './PreviewChanges.vue';
import PreviewControls from './PreviewControls.vue';
import PreviewEntries from './PreviewEntries.vue';
import PreviewSamples from './PreviewSamples.vue';
import PreviewSkipped from './PreviewSkipped.vue';
import PreviewText from './PreviewText.vue';
import type { ImportHandle } from './useImport';

const { handle } = defineProps<{ handle: ImportHandle }>();

const cause = computed(() => {
  const [megabytes, unpacked] = [MOST_MEGABYTES, MOST_UNPACKED_MEGABYTES];
  const limits = { megabytes, unpacked, entries: formatNumber(MOST_ENTRIES) };
  return handle.fault && t(`refusal.${handle.fault}`, limits);
});
const doubts = computed(() => (handle.fault ? [] : (handle.preview?.doubts ?? [])));
</script>

<template>
  <p v-if="cause" class="cause" role="alert">{{ cause }}</p>
  <AppButton v-if="handle.fault === 'failed'" @click="handle.choose({})">
    {{ common('retry') }}
  </AppButton>
  <template v-if="handle.preview">
    <PreviewChanges
      v-if="handle.match?.changes"
      :match="handle.match"
      :changes="handle.match.changes"
    />
    <div
      v-if="doubts.length > 0 || handle.samples.length > 0"
      class="doubt grid gap-s rounded bg-highlight-wash"
    >
      <p v-if="!cause" role="status">
        <strong>{{ handle.samples.length > 1 ? t('doubt.pick') : t('doubt.check') }}</strong>
        {{ doubts.map((doubt) => t(`doubt.${doubt}`)).join(' ') }}
      </p>
      <PreviewSamples
        v-if="handle.samples.length > 0"
        :preview="handle.preview"
        :samples="handle.samples"
        @choose="handle.chooseSample"
      />
    </div>
    <div v-if="handle.preview.count > 0" class="label flex flex-wrap gap-s">
      <TextField
        :model-value="handle.name"
        :label="t('name')"
        :longest="LONGEST_NAME"
        @update:model-value="handle.rename"
      />
      <SelectRow
        :model-value="handle.language"
        :label="t('language.label')"
        :choices="languageChoices()"
        @update:model-value="handle.choose({ language: $event })"
      />
    </div>
    <div class="reading relative">
      <progress
        v-if="handle.job.status === 'working'"
        :value="handle.job.progress"
        :aria-label="t('preview.busy')"
      />
      <PreviewControls
        :preview="handle.preview"
        :separator="handle.choices.separator"
        @choose="handle.choose"
      >
        <PreviewText
          v-if="handle.preview.text"
          :text="handle.preview.text"
          @edited="handle.replaceText"
        />
      </PreviewControls>
      <PreviewSkipped v-if="handle.preview.skipped.length > 0" :groups="handle.preview.skipped" />
    </div>
    <PreviewEntries v-if="handle.preview.count > 0" :preview="handle.preview" />
  </template>
  <BusyNote v-else-if="handle.job.status === 'working'" :label="t('preview.busy')">
    <progress :value="handle.job.progress" :aria-label="t('preview.busy')" />
  </BusyNote>
</template>

<style scoped>
.cause {
  padding: var(--space-m);
  border-radius: var(--radius);
  background: var(--red-wash);
}

.doubt {
  padding: var(--space-s);
}

.label > * {
  min-width: 0;
  flex: 1 1 8rem;
}

.label > :first-child {
  flex: 2 1 11rem;
}

progress {
  accent-color: var(--blue);
}

.reading {
  margin-block: -8px;
}

.reading progress {
  position: absolute;
  top: -8px;
  width: 100%;
  height: 12px;
}

.reading :deep(details) {
  border-bottom: 1px solid var(--rule);
}
</style>
