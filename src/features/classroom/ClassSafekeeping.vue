<script setup lang="ts">
import { Download, KeyRound } from '@lucide/vue';
import { computedAsync } from '@vueuse/core';
import { shallowRef } from 'vue';
import ShareLinkSheet from '@/kit/links/ShareLinkSheet.vue';
import { t } from '@/kit/results/messages';
import { readSecretKeys, routeOfKeys } from '@/kit/results/teacherKeys';
import { linkTo } from '@/platform/addresses';
import { isStorageLasting } from '@/platform/database';
import { formatDate } from '@/platform/i18n';
import AppButton from '@/ui/AppButton.vue';
import { lastBackup } from '@/kit/results/resultStore';

/** Offers the teacher ways to copy what only this device holds: her key and her results. */
defineProps<{ hasResults: boolean }>();

const isLasting = computedAsync(isStorageLasting, true);
const keyLink = computedAsync(async () => {
  const keys = await readSecretKeys();
  return keys.ok && keys.value.length > 0 ? linkTo(await routeOfKeys(keys.value)) : undefined;
});
const isMovingKey = shallowRef(false);
</script>

<template>
  <template v-if="!isLasting && (hasResults || keyLink)">
    <p class="faint">
      {{ t('backup.mayBeCleared') }}
      {{ lastBackup ? t('backup.last', { date: formatDate(lastBackup) }) : t('backup.never') }}
    </p>
    <AppButton :icon="Download" to="/settings">{{ t('backup.offer') }}</AppButton>
  </template>
  <AppButton v-if="keyLink" :icon="KeyRound" @click="isMovingKey = true">
    {{ t('key.move') }}
  </AppButton>
  <ShareLinkSheet
    v-if="isMovingKey"
    :title="t('key.title')"
    :link="keyLink"
    @close="isMovingKey = false"
  >
    <template #above>
      <p>{{ t('key.about') }}</p>
    </template>
  </ShareLinkSheet>
</template>
