<script setup lang="ts">
import { Share, SquarePlus, Wifi } from '@lucide/vue';
import { t } from './messages';
import AppSheet from '@/ui/AppSheet.vue';

defineEmits<{ close: [] }>();

const STEPS = { share: Share, add: SquarePlus, open: Wifi };
</script>

<template>
  <AppSheet :title="t('title')" @close="$emit('close')">
    <ol class="plain-list stack">
      <li v-for="(icon, step) in STEPS" :key="step" class="flex items-center gap-m">
        <component :is="icon" class="text-blue" aria-hidden="true" />
        {{ t(step) }}
      </li>
    </ol>
    <p class="caution">{{ t('startsEmpty') }}</p>
  </AppSheet>
</template>
