<script setup lang="ts">
import AppButton from '@/ui/AppButton.vue';
import { t } from '../messages';
import type { ImportHandle } from './useImport';

/** The slot holds the way out, for when there is room for it. */
defineProps<{ handle: ImportHandle; isHomework?: boolean }>();
</script>

<template>
  <div class="actions flex min-w-0 flex-wrap gap-s">
    <template v-if="handle.match?.changes">
      <AppButton
        v-if="!(isHomework && handle.isIdentityTaken)"
        :disabled="!handle.canKeep"
        @click="handle.keep"
      >
        {{ t('preview.keepBoth') }}
      </AppButton>
      <AppButton kind="primary" :disabled="!handle.canKeep" @click="handle.update">
        {{ t('update.action') }}
      </AppButton>
    </template>
    <template v-else-if="handle.match">
      <p class="w-full text-m" role="status">
        {{ t(`match.${handle.match.kind}`, { name: handle.match.list.name }) }}
      </p>
      <slot />
      <AppButton kind="primary" :disabled="!handle.canKeep" @click="handle.update">
        {{ t('preview.useTwin') }}
      </AppButton>
    </template>
    <template v-else>
      <slot />
      <AppButton
        v-if="handle.preview?.count"
        kind="primary"
        :disabled="!handle.canKeep"
        @click="handle.keep"
      >
        {{ handle.isSplit ? t('preview.keepLists') : t('preview.keep') }}
      </AppButton>
    </template>
  </div>
</template>

<style scoped>
.actions > :deep(*) {
  flex: 1 1 auto;
}
</style>
