<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue';
import { useId } from 'vue';
import { t } from '@/platform/messages';
import AppButton from './AppButton.vue';

/** Steps through `steps`, which rise. */
const { steps } = defineProps<{ label: string; steps: readonly number[]; shown?: string }>();
const value = defineModel<number>({ required: true });
const labelId = useId();

const below = (): number | undefined => steps.findLast((step) => step < value.value);
const above = (): number | undefined => steps.find((step) => step > value.value);
</script>

<template>
  <div
    class="row flex flex-wrap items-center justify-between"
    role="group"
    :aria-labelledby="labelId"
  >
    <strong :id="labelId" class="semibold">{{ label }}</strong>
    <span class="flex items-center" data-quick>
      <AppButton
        :icon="Minus"
        :label="t('fewer', { name: label })"
        :disabled="below() === undefined"
        @click="value = below() ?? value"
      />
      <output class="semibold text-center">{{ shown ?? value }}</output>
      <AppButton
        :icon="Plus"
        :label="t('more', { name: label })"
        :disabled="above() === undefined"
        @click="value = above() ?? value"
      />
    </span>
  </div>
</template>

<style scoped>
.row {
  gap: var(--space-2xs) var(--space-s);
}

output {
  min-width: 4.25em;
}
</style>
