<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import { shallowRef } from 'vue';
import type { RosterPupil, SchoolClass } from '@/core/results/roster';
import { LONGEST_NAME } from '@/core/words/limits';
import { tidyName } from '@/core/words/tidy';
import { t } from '@/kit/results/messages';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import SelectRow from '@/ui/SelectRow.vue';
import TextField from '@/ui/TextField.vue';
import { removeIfSure, reported } from '../removing';
import { savePupils } from './editing';

const { pupil } = defineProps<{ pupil: RosterPupil; classes: readonly SchoolClass[] }>();
const emit = defineEmits<{ close: [] }>();

const name = shallowRef(pupil.name);
const classId = shallowRef(pupil.class ?? '');

async function save(): Promise<void> {
  const changed = { ...pupil, name: tidyName(name.value), class: classId.value };
  if (changed.name && (await reported(savePupils([changed])))) emit('close');
}

async function remove(): Promise<void> {
  if (await removeIfSure(t('remove.pupil', { name: pupil.name }), { pupils: [pupil] }))
    emit('close');
}
</script>

<template>
  <AppSheet :title="pupil.name" @close="emit('close')">
    <TextField v-model="name" :label="t('roster.name')" :longest="LONGEST_NAME" @enter="save" />
    <SelectRow
      v-if="classes.length > 1"
      v-model="classId"
      :label="t('set.class')"
      :choices="classes.map((each) => ({ value: each.id, label: each.name }))"
    />
    <template #actions>
      <AppButton :icon="Trash2" @click="remove">{{ t('remove.confirm') }}</AppButton>
      <AppButton kind="primary" :disabled="!tidyName(name)" @click="save">
        {{ t('roster.save') }}
      </AppButton>
    </template>
  </AppSheet>
</template>
