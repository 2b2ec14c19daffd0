<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../messages';
import FoldedSection from '@/ui/FoldedSection.vue';
import SwitchRow from '@/ui/SwitchRow.vue';
import type { Preview } from '@/core/importer/preview';
import { ENCODINGS, SEPARATORS, type Choices } from '@/core/importer/reading';
import SelectRow from '@/ui/SelectRow.vue';

const { preview, separator } = defineProps<{ preview: Preview; separator?: string }>();
const emit = defineEmits<{ choose: [changes: Choices] }>();

const encodings = ENCODINGS.map((value) => ({ value, label: value.toUpperCase() }));
const separators = computed(() => {
  const names = Object.keys(SEPARATORS) as (keyof typeof SEPARATORS)[];
  const named = names.map((name) => ({ value: SEPARATORS[name], label: t(`separator.${name}`) }));
  const isNamed = !separator || named.some(({ value }) => value === separator);
  const own = isNamed ? [] : [{ value: separator, label: t('separator.ofSample') }];
  return [{ value: '', label: t('separator.guessed') }, ...named, ...own];
});
const sheets = computed(() => preview.sheets.map((label, value) => ({ value, label })));
const columns = computed(() =>
  preview.columns.map((cells, value) => ({ value, label: `${value + 1}: ${cells}` })),
);
const clueColumns = computed(() => [
  { value: null, label: t('controls.noClues') },
  ...columns.value.filter(({ value }) => value !== preview.layout.wordColumn),
]);

/** Taking the clues for the words turns the list round. */
function chooseWords(wordColumn: number): void {
  const { wordColumn: before, clueColumn } = preview.layout;
  emit('choose', { wordColumn, clueColumn: clueColumn === wordColumn ? before : clueColumn });
}
</script>

<template>
  <SelectRow
    v-if="sheets.length > 1"
    :model-value="preview.sheet"
    :label="t('controls.sheet')"
    :choices="sheets"
    @update:model-value="emit('choose', { sheet: $event })"
  />
  <FoldedSection :title="t('controls.title')">
    <div class="controls flex flex-col gap-s">
      <SelectRow
        v-if="preview.isText"
        :model-value="separator ?? ''"
        :label="t('controls.separator')"
        :choices="separators"
        @update:model-value="emit('choose', { separator: $event || undefined })"
      />
      <template v-if="columns.length > 1 && !preview.layout.isEveryCellAWord">
        <SelectRow
          :model-value="preview.layout.wordColumn"
          :label="t('controls.wordColumn')"
          :choices="columns"
          @update:model-value="chooseWords"
        />
        <SelectRow
          :model-value="preview.layout.clueColumn"
          :label="t('controls.clueColumn')"
          :choices="clueColumns"
          @update:model-value="emit('choose', { clueColumn: $event })"
        />
      </template>
      <SwitchRow
        :model-value="preview.layout.isEveryCellAWord"
        :label="t('controls.everyCell')"
        @update:model-value="emit('choose', { isEveryCellAWord: $event })"
      />
      <SwitchRow
        :model-value="preview.layout.keepsFirstRow"
        :label="t('controls.firstRow')"
        :hint="preview.firstRow"
        @update:model-value="emit('choose', { keepsFirstRow: $event })"
      />
      <SelectRow
        v-if="preview.encoding"
        :model-value="preview.encoding"
        :label="t('controls.encoding')"
        :choices="encodings"
        @update:model-value="emit('choose', { encoding: $event })"
      />
      <slot />
    </div>
  </FoldedSection>
</template>

<style scoped>
.controls {
  padding-bottom: var(--space-m);
}
</style>
