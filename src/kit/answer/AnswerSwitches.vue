<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core';
import { soundOn } from '@/platform/sound';
import SwitchRow from '@/ui/SwitchRow.vue';
import { t } from './messages';
import { usesOwnKeys } from './options';

const isTouch = useMediaQuery('(pointer: coarse)');
</script>

<template>
  <SwitchRow v-model="soundOn" :label="t('sound')" :hint="t('soundHint')" />
  <SwitchRow v-if="isTouch" v-model="usesOwnKeys" :label="t('ownKeys')" :hint="t('ownKeysHint')" />
</template>
