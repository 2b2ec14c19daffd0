<script setup lang="ts">
import { Share, SquarePlus, Wifi } from '@lucide/vue';
import { t } from '../messages';
import AppSheet from '@/ui/AppSheet.vue';

defineEmits<{ close: [] }>();
</script>

<template>
  <AppSheet :title="t('install.title')" @close="$emit('close')">
    <ol class="plain-list stack">
      <li>
        <Share aria-hidden="true" />
        {{ t('install.share') }}
      </li>
      <li>
        <SquarePlus aria-hidden="true" />
        {{ t('install.add') }}
      </li>
      <li>
        <Wifi aria-hidden="true" />
        {{ t('install.open') }}
      </li>
    </ol>
    <p class="caution">{{ t('install.startsEmpty') }}</p>
  </AppSheet>
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
  gap: var(--space-m);
}

svg {
  color: var(--blue);
}
</style>
