<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import { t as common } from '@/platform/messages';
import AppButton from '@/ui/AppButton.vue';
import { t } from './messages';

/** Frames one step of a lesson. A click leaves the focus where it was, so that Space still goes on. */
defineProps<{ place: number; count: number; keys: string; canGoBack: boolean; canGoOn: boolean }>();
defineEmits<{ back: []; next: [] }>();
</script>

<template>
  <div class="stage flex min-h-0 flex-1 flex-col" @mousedown.prevent>
    <slot name="top" />
    <div class="middle flex min-h-0 flex-1 flex-col items-center justify-center text-center">
      <slot />
    </div>
    <slot name="bottom" />
    <div class="flex items-center gap-m">
      <AppButton
        :icon="ChevronLeft"
        :label="common('undo')"
        :disabled="!canGoBack"
        @click="$emit('back')"
      />
      <p class="hand text-blue text-fit-l nowrap">{{ t('place', { place: place + 1, count }) }}</p>
      <p class="min-w-0 flex-1 text-faint text-narrow-m text-center">
        <span class="keys">{{ keys }}</span>
      </p>
      <AppButton kind="primary" :icon="ChevronRight" :disabled="!canGoOn" @click="$emit('next')">
        {{ common('next') }}
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.stage {
  padding: 2cqmin 3cqmin;
  gap: 2.5cqmin;
}

.middle {
  container-type: size;
  gap: 1cqh;
}

.keys {
  display: none;
}

@media (pointer: fine) and (min-width: 34rem) {
  .keys {
    display: inline;
  }
}
</style>
