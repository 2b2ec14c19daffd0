<script setup lang="ts">
import { computed } from 'vue';
import type { Preview } from '@/core/importer/preview';
import { ENCODINGS, MODES, SEPARATORS } from '@/core/importer/reading';
import SelectRow from '@/ui/SelectRow.vue';
import { t } from '../messages';
import PreviewText from './PreviewText.vue';
import type { ImportHandle } from './useImport';

/** What no tap on the page can put right. */
defineProps<{ handle: ImportHandle; preview: Preview }>();

const encodings = ENCODINGS.map((value) => ({ value, label: value.toUpperCase() }));
const modes = computed(() => MODES.map((value) => ({ value, label: t(`mode.${value}`) })));
const separators = computed(() => [
  { value: null, label: t('separator.guessed') },
  ...SEPARATORS.map((value) => ({ value, label: t(`separator.${value}`) })),
]);
</script>

<template>
  <SelectRow
    :model-value="preview.mode"
    :label="t('controls.mode')"
    :choices="modes"
    @update:model-value="handle.choose({ mode: $event })"
  />
  <SelectRow
    v-if="preview.mode === 'lines'"
    :model-value="handle.choices.separator ?? null"
    :label="t('controls.separator')"
    :choices="separators"
    @update:model-value="handle.choose({ separator: $event ?? undefined })"
  />
  <SelectRow
    v-if="preview.encoding && handle.isFile"
    :model-value="preview.encoding"
    :label="t('controls.encoding')"
    :choices="encodings"
    @update:model-value="handle.choose({ encoding: $event })"
  />
  <PreviewText v-if="preview.text" :text="preview.text" @edited="handle.replaceText" />
</template>
