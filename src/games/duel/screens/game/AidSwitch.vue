<script setup lang="ts">
import SwitchRow from '@/ui/SwitchRow.vue';
import { t } from '../../messages';
import type { Opponent } from '../../rules/match';
import { aidedAgainst } from '../setUp/options';

const { opponent } = defineProps<{ opponent: Opponent }>();

function setAid(isOn: boolean): void {
  const others = aidedAgainst.value.filter((other) => other !== opponent);
  aidedAgainst.value = isOn ? [...others, opponent] : others;
}
</script>

<template>
  <SwitchRow
    :model-value="aidedAgainst.includes(opponent)"
    :label="t('menu.aid')"
    @update:model-value="setAid"
  />
</template>
