<script setup lang="ts">
import { SlidersHorizontal } from '@lucide/vue';
import { t as common } from '@/i18n/common';
import { t } from '../../messages';
import { t as card } from '../../messages/card';
import AppButton from '@/ui/AppButton.vue';
import { categoryOf } from '../saving';
import TowersArena from '../arena/TowersArena.vue';
import TowersResult from './TowersResult.vue';
import type { Match } from './useMatch';

const { match } = defineProps<{ match: Match }>();
const emit = defineEmits<{ options: []; replay: [] }>();

const { record } = match;
const { world } = match.playback;
</script>

<template>
  <TowersArena :live="match" :prompt="t('prompt')">
    <template #waiting>
      <AppButton :icon="SlidersHorizontal" @click="emit('options')">
        {{ card(categoryOf(record)) }}
      </AppButton>
    </template>
    <template #paused>
      <AppButton @click="emit('options')">{{ common('newGame') }}</AppButton>
    </template>
    <template #over>
      <TowersResult
        v-if="world.ending"
        :key="record.seed"
        :world="world"
        :ending="world.ending"
        :options="record"
        @start="match.startOver"
        @replay="emit('replay')"
      />
    </template>
  </TowersArena>
</template>
