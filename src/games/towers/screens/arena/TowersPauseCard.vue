<script setup lang="ts">
import { Play } from '@lucide/vue';
import { t as common } from '@/platform/messages';
import AppButton from '@/ui/AppButton.vue';
import { t } from '../../messages';
import TowersCard from '../field/TowersCard.vue';
import { useActions } from '../match/useMatch';

const emit = defineEmits<{ resume: [] }>();
const actions = useActions();
</script>

<template>
  <TowersCard :title="t('paused')">
    <template #actions>
      <AppButton kind="primary" :icon="Play" @click="emit('resume')">{{ t('resume') }}</AppButton>
      <AppButton @click="actions.openOptions">{{ common('newGame') }}</AppButton>
    </template>
  </TowersCard>
</template>
