<script setup lang="ts">
import { Play, SlidersHorizontal } from '@lucide/vue';
import { useTemplateRef, watch } from 'vue';
import { t as common } from '@/i18n/common';
import { t } from '@/i18n/towers';
import { t as card } from '@/i18n/towers/card';
import AppButton from '@/ui/AppButton.vue';
import type { FieldHandle } from './fieldHandle';
import TowersCard from './TowersCard.vue';
import TowersField from './TowersField.vue';
import TowersNote from './TowersNote.vue';
import TowersResult from './TowersResult.vue';
import TowersTable from './TowersTable.vue';
import TowersTray from './TowersTray.vue';
import { useCommentary } from './useCommentary';
import { useControls } from './useControls';
import { useKeyboard } from './useKeyboard';
import type { Match } from './useMatch';

const { match } = defineProps<{ match: Match }>();
const emit = defineEmits<{ options: [] }>();

const { playback, phase, record } = match;
const { world } = playback;
const field = useTemplateRef<FieldHandle>('field');
const controls = useControls(match, (event) => field.value?.locate(event) ?? null);
const { kind, ghosts, complaint, press } = controls;

useKeyboard(match, controls, () => field.value);
useCommentary(playback);
// The button that resumed the game, or started another, has gone and would take the focus with it.
watch(
  phase,
  () => {
    if (document.activeElement === document.body) field.value?.focus();
  },
  { flush: 'post' },
);
</script>

<template>
  <TowersTable :world="world">
    <TowersField
      ref="field"
      :playback="playback"
      :ghosts="ghosts"
      role="application"
      tabindex="0"
      :aria-label="t('field')"
      aria-describedby="towers-keys"
      @pointerdown="press"
    >
      <TowersResult
        v-if="world.ending"
        :key="record.seed"
        :world="world"
        :ending="world.ending"
        :options="record"
        @start="match.startOver"
      />
      <TowersCard v-else-if="phase === 'paused'" :title="t('paused')">
        <template #actions>
          <AppButton kind="primary" :icon="Play" @click="match.togglePause">{{
            t('resume')
          }}</AppButton>
          <AppButton @click="emit('options')">{{ common('newGame') }}</AppButton>
        </template>
      </TowersCard>
      <TowersNote v-else-if="phase === 'waiting'">
        <p>{{ complaint || t('prompt') }}</p>
        <AppButton :icon="SlidersHorizontal" @click="emit('options')">
          {{ card(`${record.mode}-${record.level}`) }}
        </AppButton>
      </TowersNote>
      <TowersNote v-else-if="complaint">{{ complaint }}</TowersNote>
    </TowersField>
    <template #controls><TowersTray v-model="kind" :world="world" @press="press" /></template>
  </TowersTable>
</template>
