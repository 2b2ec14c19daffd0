<script setup lang="ts">
import { onMounted, useId, useTemplateRef } from 'vue';
import { isSheetOpen } from '@/ui/sheets';
import { vUnasked } from '@/ui/shields';

/** A note laid over the field. It takes the focus, so that a screen reader reads it. */
defineProps<{
  title: string;
  /** Whom it is for, where each of two people has one. */
  reader?: string;
}>();

const titleId = useId();
const heading = useTemplateRef('heading');
onMounted(() => {
  if (!isSheetOpen.value) heading.value?.focus({ preventScroll: true });
});
</script>

<template>
  <section v-unasked :aria-labelledby="titleId">
    <h2 :id="titleId" ref="heading" tabindex="-1">
      <span v-if="reader" class="visually-hidden">{{ reader }}:</span>
      {{ title }}
    </h2>
    <slot />
    <div class="actions"><slot name="actions" /></div>
  </section>
</template>

<style scoped>
section {
  position: relative;
  display: grid;
  width: min(94%, 24rem);
  max-height: 100%;
  grid-area: 1 / 1 / -1 / -1;
  gap: 6px;
  padding: 12px 14px 14px;
  overflow-y: auto;
  border: 1.5px solid var(--blue);
  border-radius: 16px;
  background: var(--paper);
  box-shadow: var(--shadow);
  text-align: center;
  pointer-events: auto;
}

h2 {
  font-size: clamp(1.25rem, 7cqh, 1.625rem);
}

.actions {
  display: flex;
  flex-wrap: wrap;
  gap: var(--gap);
  margin-top: 4px;
}

.actions > :deep(:not(.bare)) {
  flex: 1 1 auto;
}
</style>
