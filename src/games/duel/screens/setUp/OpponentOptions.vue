<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../../messages';
import { t as card } from '../../messages/card';
import ChoiceGroup from '@/ui/ChoiceGroup.vue';
import { isLevel, OPPONENTS } from '../../rules/match';
import NameField from '../link/NameField.vue';
import type { Options } from './options';

const options = defineModel<Options>({ required: true });

const about = computed(() => {
  const { opponent, words } = options.value;
  return words === 'open' && isLevel(opponent)
    ? t(`setUp.aboutOpen.${opponent}`)
    : t(`setUp.about.${opponent}`);
});
</script>

<template>
  <ChoiceGroup
    v-model="options.opponent"
    :label="t('setUp.opponent')"
    :choices="OPPONENTS.map((value) => ({ value, label: card(value) }))"
    :hint="about"
  />
  <NameField v-if="options.opponent === 'friend'" />
</template>
