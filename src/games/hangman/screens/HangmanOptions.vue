<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { t as common } from '@/platform/messages';
import { t } from '../messages';
import { firstThemeId } from '@/kit/lists/builtInLists';
import { useCurrentListId } from '@/kit/lists/currentList';
import { everydayListId } from '@/kit/lists/library';
import { language } from '@/platform/i18n';
import ListPicker from '@/kit/lists/ListPicker.vue';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import ChoiceGroup from '@/ui/ChoiceGroup.vue';
import SwitchRow from '@/ui/SwitchRow.vue';
import { MODES } from '../rules/record';
import { lastOptions, type Options } from './options';

/** `playing` is the list of the solo round on screen. */
const { playing } = defineProps<{ playing?: string }>();
const emit = defineEmits<{ start: [options: Options]; close: [] }>();

const modes = MODES.map((value) => ({ value, label: t(`options.${value}`) }));
const mode = shallowRef(lastOptions.value.mode);
const chosenId = shallowRef(mode.value === 'computer' ? lastOptions.value.listId : null);
const usual = useCurrentListId();
const listId = computed({
  get: () =>
    chosenId.value ??
    (mode.value === 'computer'
      ? everydayListId(language.value)
      : (playing ?? usual.value ?? firstThemeId(language.value))),
  set: (id) => (chosenId.value = id),
});
const fromMemory = shallowRef(lastOptions.value.fromMemory);

function start(): void {
  emit('close');
  emit('start', {
    mode: mode.value,
    listId: mode.value === 'solo' ? listId.value : chosenId.value,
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
