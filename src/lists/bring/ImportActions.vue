<script setup lang="ts">
import { t } from '../messages';
import AppButton from '@/ui/AppButton.vue';
import type { ImportHandle } from './useImport';

/** The slot holds the way out, for when there is room for it. */
defineProps<{ job: ImportHandle }>();
</script>

<template>
  <div class="actions">
    <template v-if="job.preview?.count && job.namesake && !job.twin">
      <p role="status">{{ t('preview.namesake', { name: job.namesake.name }) }}</p>
      <AppButton :disabled="!job.canKeep" @click="job.keep()">
        {{ t('preview.keepBoth') }}
      </AppButton>
      <AppButton kind="primary" :disabled="!job.canKeep" @click="job.keep(job.namesake)">
        {{ t('preview.replace') }}
      </AppButton>
    </template>
    <template v-else>
      <p v-if="job.twin" role="status">{{ t('preview.twin', { name: job.twin.name }) }}</p>
      <slot />
      <AppButton
        v-if="job.preview?.count"
        kind="primary"
        :disabled="!job.canKeep"
        @click="job.keep()"
      >
        {{ job.twin ? t('preview.useTwin') : t('preview.keep') }}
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
