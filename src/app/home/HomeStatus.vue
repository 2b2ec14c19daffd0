<script setup lang="ts">
import { Check, Download, RefreshCw } from '@lucide/vue';
import { defineAsyncComponent, shallowRef } from 'vue';
import { t } from '../messages';
import { isBesideInstalledApp } from '@/platform/addresses';
import { isDatabaseLost } from '@/platform/database';
import AppButton from '@/ui/AppButton.vue';
import { installOffer, promptToInstall } from '../pwa/install';
import { reload } from '../pwa/screenLoading';
import { hasUpdate, offlineStatus, takeUpdate } from '../pwa/serviceWorker';

const InstallStepsSheet = defineAsyncComponent(() => import('../pwa/InstallStepsSheet.vue'));

// iOS has no install prompt.
const installsByHand = isBesideInstalledApp();
const showsSteps = shallowRef(false);

function install(): void {
  if (installOffer.value) promptToInstall();
  else showsSteps.value = true;
}
</script>

<template>
  <div class="status flex items-center justify-center gap-m">
    <p class="flex items-center gap-2xs text-xs" role="status">
      <Check v-if="offlineStatus === 'ready'" :size="16" aria-hidden="true" />
      {{ t(`offline.${offlineStatus}`) }}
    </p>
    <AppButton v-if="hasUpdate" :icon="RefreshCw" @click="takeUpdate">
      {{ t('update.take') }}
    </AppButton>
    <AppButton v-else-if="isDatabaseLost" :icon="RefreshCw" @click="reload">
      {{ t('lost.reload') }}
    </AppButton>
    <AppButton v-else-if="installOffer || installsByHand" :icon="Download" @click="install">
      {{ t('install.button') }}
    </AppButton>
    <InstallStepsSheet v-if="showsSteps" @close="showsSteps = false" />
  </div>
</template>

<style scoped>
.status {
  padding-bottom: var(--space-2xs);
}

button {
  flex: none;
}

p {
  line-height: 1.2;
}
</style>
