<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { useJob } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import TextField from '@/ui/TextField.vue';
import { tidyName } from '@/core/words/tidy';
import { t } from './messages';
import { LONGEST_PLAYER_NAME, type Player } from './players';
import { addPlayer, isNameTaken, renamePlayer } from './roster';

/** Names `player`, or without one adds a player. */
const { player } = defineProps<{ title: string; player?: Player }>();
const emit = defineEmits<{ named: []; close: [] }>();

const text = shallowRef(player?.name ?? '');
const name = computed(() => tidyName(text.value));
const saving = useJob(
  (given: string) => (player ? renamePlayer(player, given) : addPlayer(given)),
  {
    onDone: () => emit('named'),
  },
);
const isTaken = computed(
  () => ['idle', 'failed'].includes(saving.status) && isNameTaken(name.value, player),
);
const canSave = computed(() => name.value !== '' && !isTaken.value && saving.status !== 'working');

function save(): void {
  if (canSave.value) void saving.run(name.value);
}
</script>

<template>
  <AppSheet :title @close="emit('close')">
    <TextField
      v-model="text"
      :label="t('name')"
      :longest="LONGEST_PLAYER_NAME"
      :error="isTaken ? t('taken') : saving.fault && t(saving.fault)"
      is-first
      @enter="save"
    />
    <template #actions>
      <AppButton kind="primary" :disabled="!canSave" @click="save">{{ t('save') }}</AppButton>
    </template>
  </AppSheet>
</template>
