<script setup lang="ts">
import { shallowRef } from 'vue';
import { language } from '@/i18n';
import { t as common } from '@/i18n/common';
import { t } from '../messages';
import { everydayListId } from '@/lists/library';
import ListPicker from '@/lists/ListPicker.vue';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import ChoiceGroup from '@/ui/ChoiceGroup.vue';
import SwitchRow from '@/ui/SwitchRow.vue';
import { MODES } from '../rules/record';
import { lastOptions, type Options } from './options';

const emit = defineEmits<{ start: [options: Options]; close: [] }>();

const everyday = everydayListId(language.value);
const modes = MODES.map((value) => ({ value, label: t(`options.${value}`) }));
const mode = shallowRef(lastOptions.value.mode);
const listId = shallowRef(lastOptions.value.listId ?? everyday);
const fromMemory = shallowRef(lastOptions.value.fromMemory);

function start(): void {
  emit('close');
  emit('start', {
    mode: mode.value,
    listId: listId.value === everyday ? null : listId.value,
    fromMemory: fromMemory.value,
  });
}
</script>

<template>
  <AppSheet :title="common('newGame')" @close="emit('close')">
    <ChoiceGroup
      v-model="mode"
      :label="t('options.mode')"
      :choices="modes"
      :hint="t(`options.hint.${mode}`)"
    />
    <ListPicker v-if="mode !== 'pair'" v-model="listId" />
    <SwitchRow
      v-if="mode !== 'computer'"
      v-model="fromMemory"
      :label="t('options.fromMemory')"
      :hint="t('options.fromMemoryHint')"
    />
    <template #actions>
      <AppButton kind="primary" @click="start">{{ t('options.start') }}</AppButton>
    </template>
  </AppSheet>
</template>
