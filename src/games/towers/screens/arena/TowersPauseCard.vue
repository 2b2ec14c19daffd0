<script setup lang="ts">
import { Play } from '@lucide/vue';
import { t as common } from '@/platform/messages';
import AppButton from '@/ui/AppButton.vue';
import { t } from '../../messages';
import TowersCard from '../field/TowersCard.vue';

const emit = defineEmits<{ resume: []; options: [] }>();
</script>

<template>
  <TowersCard :title="t('paused')">
    <template #actions>
      <AppButton kind="primary" :icon="Play" @click="emit('resume')">{{ t('resume') }}</AppButton>
      <AppButton @click="emit('options')">{{ common('newGame') }}</AppButton>
    </template>
  </TowersCard>
</template>
