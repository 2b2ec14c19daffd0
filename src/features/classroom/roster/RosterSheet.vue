<script setup lang="ts">
import { PencilLine, UserPlus } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { MOST_PUPILS, namesIn, type RosterPupil } from '@/core/results/roster';
import { isSameName } from '@/core/words/names';
import { t } from '@/kit/results/messages';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import MenuRow from '@/ui/MenuRow.vue';
import type { Year } from '../reading';
import { reported } from '../removing';
import { newPupil, savePupils } from './editing';
import NamesField from './NamesField.vue';
import PupilEditSheet from './PupilEditSheet.vue';

const { year } = defineProps<{ year: Year }>();
defineEmits<{ close: [] }>();

const text = shallowRef('');
const edited = shallowRef<RosterPupil>();
const room = computed(() => MOST_PUPILS - year.roster.length);

/** A roster that is pasted again adds only its new names. One name alone may be a namesake. */
const names = computed(() => {
  const all = namesIn(text.value);
  const isNew = (name: string): boolean => !year.roster.some((each) => isSameName(each.name, name));
  return all.length > 1 && all.length <= MOST_PUPILS ? all.filter(isNew) : all;
});

async function add(): Promise<void> {
  const [typed, pupils] = [text.value, names.value.map((name) => newPupil(year.id, { name }))];
  text.value = '';
  if (!(await reported(savePupils(pupils)))) text.value = typed;
}
</script>

<template>
  <AppSheet :title="t('roster.title', { name: year.name })" @close="$emit('close')">
    <NamesField v-model="text" :label="t('roster.more')" :rows="2" :room />
    <AppButton :icon="UserPlus" :disabled="names.length === 0 || names.length > room" @click="add">
      {{ t('add.read') }}
    </AppButton>
    <div>
      <MenuRow
        v-for="pupil in year.roster"
        :key="pupil.id"
        :icon="PencilLine"
        @click="edited = pupil"
      >
        <span class="wrap-anywhere" translate="no">{{ pupil.name }}</span>
      </MenuRow>
    </div>
    <PupilEditSheet
      v-if="edited"
      :pupil="edited"
      :classes="year.school.classes"
      @close="edited = undefined"
    />
  </AppSheet>
</template>
