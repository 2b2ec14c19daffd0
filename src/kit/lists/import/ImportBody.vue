<script setup lang="ts">
import { Undo2 } from '@lucide/vue';
import { computed, shallowRef, watchEffect } from 'vue';
import {
  LONGEST_NAME,
  MOST_ENTRIES,
  MOST_MEGABYTES,
  MOST_PDF_PAGES,
  MOST_UNPACKED_MEGABYTES,
} from '@/core/words/limits';
import { formatNumber } from '@/platform/i18n';
import { t as common } from '@/platform/messages';
import AppButton from '@/ui/AppButton.vue';
import BusyNote from '@/ui/BusyNote.vue';
import FoldedSection from '@/ui/FoldedSection.vue';
import SelectRow from '@/ui/SelectRow.vue';
import SwitchRow from '@/ui/SwitchRow.vue';
import TextField from '@/ui/TextField.vue';
import { t } from '../messages';
import { languageChoices, wordCountText } from '../wording';
import PreviewChanges from './PreviewChanges.vue';
import PreviewControls from './PreviewControls.vue';
import PreviewEntries from './PreviewEntries.vue';
import PreviewPage from './PreviewPage.vue';
import PreviewSkipped from './PreviewSkipped.vue';
import PreviewSlips from './PreviewSlips.vue';
import type { ImportHandle } from './useImport';

const { handle } = defineProps<{ handle: ImportHandle }>();

const cause = computed(() => {
  const [megabytes, unpacked] = [MOST_MEGABYTES, MOST_UNPACKED_MEGABYTES];
  const limits = {
    megabytes,
    unpacked,
    entries: formatNumber(MOST_ENTRIES),
    pages: MOST_PDF_PAGES,
  };
  return handle.fault && t(`refusal.${handle.fault}`, limits);
});
const isUnsure = computed(() => !!handle.preview?.doubts.length);
const hasPage = computed(() => !!handle.preview?.page.length && handle.fault !== 'wrongEncoding');
/** The page opens at the first doubt, or on request, and then stays. */
const isPageOpen = shallowRef(false);
watchEffect(() => (isPageOpen.value ||= isUnsure.value || handle.fault === 'noWords'));

const advice = computed(() => {
  const mode = handle.preview?.mode ?? 'lines';
  if (mode !== 'lines') return t(`page.${mode}`);
  return isUnsure.value ? `${t('page.unsure')} ${t('page.lines')}` : t('page.lines');
});
const sheets = computed(
  () => handle.preview?.sheets.map((label, value) => ({ value, label })) ?? [],
);
</script>

<template>
  <p v-if="cause" class="cause" role="alert">{{ cause }}</p>
  <AppButton
    v-if="handle.fault === 'failed' || handle.fault === 'pdfOffline'"
    @click="handle.retry"
  >
    {{ common('retry') }}
  </AppButton>
  <template v-if="handle.preview">
    <PreviewChanges
      v-if="handle.match?.changes"
      :match="handle.match"
      :changes="handle.match.changes"
    />
    <SelectRow
      v-if="sheets.length > 1"
      :model-value="handle.preview.sheet"
      :label="t('controls.sheet')"
      :choices="sheets"
      @update:model-value="handle.choose({ sheet: $event })"
    />
    <SwitchRow
      v-if="handle.preview.sections.length > 0"
      class="wrap-anywhere"
      :model-value="handle.isSplit"
      :label="t('preview.split', { count: handle.preview.sections.length })"
      :hint="handle.sectionNames.slice(0, 4).join(' · ')"
      @update:model-value="handle.split"
    />
    <PreviewSlips
      v-if="handle.slips.length > 0 && handle.preview.mode === 'lines'"
      :slips="handle.slips"
      @respell="handle.respell"
    />
    <div v-if="isPageOpen && hasPage" class="grid gap-xs">
      <p class="advice rounded bg-highlight-wash text-s" role="status">{{ advice }}</p>
      <AppButton
        v-if="handle.preview.mode !== 'lines'"
        @click="handle.choose({ mode: handle.preview.mode === 'words' ? 'sentences' : 'words' })"
      >
        {{ t(handle.preview.mode === 'words' ? 'mode.sentences' : 'mode.words') }}
      </AppButton>
      <div class="tools flex items-center gap-2xs bg-paper">
        <p class="hand flex-1 text-blue nowrap">{{ wordCountText(handle.preview.count) }}</p>
        <AppButton v-if="handle.canKeepToLine" kind="quiet" @click="handle.keepToLine">
          {{ t('page.onlyLine') }}
        </AppButton>
        <AppButton
          kind="quiet"
          :icon="Undo2"
          :label="common('undo')"
          :disabled="!handle.canUndo"
          @click="handle.undo"
        />
      </div>
      <PreviewPage class="min-w-0" :handle :preview="handle.preview" />
    </div>
    <!-- Slips come and go as words are picked, and must not move the text under her finger. -->
    <PreviewSlips
      v-if="handle.slips.length > 0 && handle.preview.mode !== 'lines'"
      :slips="handle.slips"
      @respell="handle.respell"
    />
    <div v-if="handle.preview.count > 0" class="label flex flex-wrap gap-s">
      <TextField
        v-if="!handle.isSplit"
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
      <FoldedSection v-if="handle.preview.page.length > 0" :title="t('controls.title')">
        <div class="controls flex flex-col gap-s">
          <AppButton v-if="hasPage && !isPageOpen" @click="isPageOpen = true">
            {{ t('page.open') }}
          </AppButton>
          <PreviewControls :handle :preview="handle.preview" />
        </div>
      </FoldedSection>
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

.advice {
  padding: var(--space-s);
}

.tools {
  position: sticky;
  z-index: 1;
  top: calc(-1 * var(--space-s));
}

.controls {
  padding-bottom: var(--space-s);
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
