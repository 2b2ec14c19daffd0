<script setup lang="ts">
import { shallowRef } from 'vue';
import { t as common } from '@/i18n/common';
import { t } from '../../messages';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import ChoiceGroup from '@/ui/ChoiceGroup.vue';
import { LEVELS, type Options } from '../../rules/record';
import { MODES } from '../../rules/world';

const { current } = defineProps<{ current: Options }>();
const emit = defineEmits<{ start: [options: Options]; close: [] }>();

const mode = shallowRef(current.mode);
const level = shallowRef(current.level);
</script>

<template>
  <AppSheet :title="common('newGame')" @close="emit('close')">
    <ChoiceGroup
      v-model="mode"
      :label="t('rules')"
      :choices="MODES.map((value) => ({ value, label: t(`modes.${value}.name`) }))"
      :hint="t(`modes.${mode}.hint`)"
    />
    <ChoiceGroup
      v-model="level"
      :label="t('opponent')"
      :choices="LEVELS.map((value) => ({ value, label: t(`levels.${mode}.${value}.name`) }))"
      :hint="t(`levels.${mode}.${level}.hint`)"
    />
    <template #actions>
      <AppButton kind="primary" @click="emit('start', { mode, level })">{{ t('start') }}</AppButton>
    </template>
  </AppSheet>
</template>
