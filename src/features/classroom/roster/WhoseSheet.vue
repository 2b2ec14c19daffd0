<script setup lang="ts">
import { Smartphone, User, UserPlus } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { classesSet, isLikeName } from '@/core/results/matching';
import { keyOf, type TestResult } from '@/core/results/result';
import type { RosterPupil } from '@/core/results/roster';
import type { School } from '@/kit/results/classStore';
import { t } from '@/kit/results/messages';
import { formatTime } from '@/platform/i18n';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import ChoiceGroup from '@/ui/ChoiceGroup.vue';
import MenuRow from '@/ui/MenuRow.vue';
import { removeIfSure, reported } from '../removing';
import { giveCode, newPupil } from './editing';

/** Asks which pupil sent a result. Those with a like name come first, and then those with no phone. */
const { result, school, classId } = defineProps<{
  result: TestResult;
  school: School;
  classId?: string;
}>();
const emit = defineEmits<{ close: [] }>();

const chosenClass = shallowRef(
  classId ?? classesSet(result, school.assignments)[0] ?? school.classes[0]?.id ?? '',
);
const rankOf = ({ name, codes }: RosterPupil): number =>
  2 * Number(!isLikeName(name, result.name)) + Number(!!codes?.length);
const roster = computed(() =>
  school.pupils
    .filter((pupil) => pupil.class === chosenClass.value)
    .sort((a, b) => rankOf(a) - rankOf(b)),
);

function give(to: RosterPupil): void {
  void reported(giveCode(result.pupil, to));
  emit('close');
}

async function remove(): Promise<void> {
  if (await removeIfSure(t('remove.one'), {}, [keyOf(result)])) emit('close');
}
</script>

<template>
  <AppSheet :title="t('who.title', { name: result.name })" @close="emit('close')">
    <p class="faint wrap-anywhere">
      <span translate="no">{{ result.listName }}</span>
      · {{ formatTime(result.time) }}
      <span class="block">{{ t('who.about') }}</span>
    </p>
    <ChoiceGroup
      v-if="school.classes.length > 1"
      v-model="chosenClass"
      :label="t('set.class')"
      :choices="school.classes.map(({ id, name }) => ({ value: id, label: name }))"
    />
    <div>
      <MenuRow
        v-for="pupil in roster"
        :key="pupil.id"
        :icon="pupil.codes?.length ? Smartphone : User"
        :hint="pupil.codes?.length ? t('who.hasPhone') : undefined"
        @click="give(pupil)"
      >
        <span class="wrap-anywhere" translate="no">{{ pupil.name }}</span>
      </MenuRow>
    </div>
    <template #actions>
      <AppButton :icon="UserPlus" @click="give(newPupil(chosenClass, { name: result.name }))">
        {{ t('who.new') }}
      </AppButton>
      <AppButton kind="quiet" @click="remove">{{ t('remove.confirm') }}</AppButton>
    </template>
  </AppSheet>
</template>
