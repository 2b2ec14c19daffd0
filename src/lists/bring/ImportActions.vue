<script setup lang="ts">
import { t } from '../messages';
import AppButton from '@/ui/AppButton.vue';
import type { ImportHandle } from './useImport';

/** The slot holds the way out, for when there is room for it. */
const props = defineProps<{ job: ImportHandle }>();
const { preview, twin, namesake, canKeep, keep } = props.job;
</script>

<template>
  <div class="actions">
    <template v-if="preview?.count && namesake && !twin">
      <p role="status">{{ t('preview.namesake', { name: namesake.name }) }}</p>
      <AppButton :disabled="!canKeep" @click="keep()">{{ t('preview.keepBoth') }}</AppButton>
      <AppButton kind="primary" :disabled="!canKeep" @click="keep(namesake)">
        {{ t('preview.replace') }}
      </AppButton>
    </template>
    <template v-else>
      <p v-if="twin" role="status">{{ t('preview.twin', { name: twin.name }) }}</p>
      <slot />
      <AppButton v-if="preview?.count" kind="primary" :disabled="!canKeep" @click="keep()">
        {{ twin ? t('preview.useTwin') : t('preview.keep') }}
      </AppButton>
    </template>
  </div>
</template>

<style scoped>
.actions {
  display: flex;
  min-width: 0;
  flex-wrap: wrap;
  gap: var(--gap);
}

.actions > :deep(*) {
  flex: 1 1 auto;
}

p {
  width: 100%;
  font-size: 0.9375rem;
}
</style>
