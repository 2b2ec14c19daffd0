<script setup lang="ts">
import { SlidersHorizontal } from '@lucide/vue';
import { t as common } from '@/i18n/common';
import { t } from '../../messages';
import { t as card } from '../../messages/card';
import AppButton from '@/ui/AppButton.vue';
import { categoryOf } from '../../game';
import TowersArena from '../arena/TowersArena.vue';
import TowersResult from './TowersResult.vue';
import type { LivePlay } from '../arena/useLivePlay';
import type { Options } from '../../rules/record';

const { live } = defineProps<{ live: LivePlay; options: Options }>();
const emit = defineEmits<{ start: [options: Options]; options: []; replay: [] }>();

const { playback } = live;
</script>

<template>
  <TowersArena :live :prompt="t('prompt')">
    <template #waiting>
      <AppButton :icon="SlidersHorizontal" @click="emit('options')">
        {{ card(categoryOf(options)) }}
      </AppButton>
    </template>
    <template #paused>
      <AppButton @click="emit('options')">{{ common('newGame') }}</AppButton>
    </template>
    <template #over>
      <TowersResult
        v-if="playback.world.ending"
        :world="playback.world"
        :ending="playback.world.ending"
        :options
        @start="emit('start', $event)"
        @replay="emit('replay')"
      />
    </template>
  </TowersArena>
</template>
