<script setup lang="ts">
import { computed, reactive } from 'vue';
import { nameOf } from '@/kit/players/roster';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import ChoiceGroup from '@/ui/ChoiceGroup.vue';
import type { Matches, Matching } from '../backup/matchPlayers';
import { t } from './messages';

const { matching } = defineProps<{ matching: Matching }>();
defineEmits<{ answered: [matches: Matches]; close: [] }>();

const NOBODY = '-';
const answers = reactive(new Map(matching.matches));
const isAnswered = computed(() => matching.doubtful.every(({ id }) => answers.has(id)));

const choices = computed(() => [
  ...matching.newcomers.map(({ id, name }) => ({ value: id, label: name || t('same.unnamed') })),
  { value: NOBODY, label: t('same.nobody') },
]);

/** Two players here can't both be the same child. */
function answer(player: string, same: string): void {
  for (const [other, given] of answers) if (given === same) answers.set(other, NOBODY);
  answers.set(player, same);
}
</script>

<template>
  <AppSheet :title="t('same.title')" @close="$emit('close')">
    <p class="faint">{{ t('same.about') }}</p>
    <ChoiceGroup
      v-for="player in matching.doubtful"
      :key="player.id"
      :label="t('same.question', { name: nameOf(player) })"
      :choices
      :model-value="answers.get(player.id) ?? ''"
      @update:model-value="answer(player.id, $event)"
    />
    <template #actions>
      <AppButton kind="primary" :disabled="!isAnswered" @click="$emit('answered', answers)">
        {{ t('backup.restore') }}
      </AppButton>
    </template>
  </AppSheet>
</template>
