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
  <section
    v-unasked
    class="relative grid gap-xs scroll-y bg-paper text-center"
    :aria-labelledby="titleId"
  >
    <h2 :id="titleId" ref="heading" class="text-fit-l" tabindex="-1">
      <span v-if="reader" class="visually-hidden">{{ reader }}:</span>
      {{ title }}
    </h2>
    <slot />
    <div class="actions bg-paper flex flex-wrap gap-s"><slot name="actions" /></div>
  </section>
</template>

<style scoped>
section {
  width: min(94%, 24rem);
  max-height: 100%;
  grid-area: 1 / 1 / -1 / -1;
  padding: var(--space-m) var(--space-m) var(--space-m);
  border: 1.5px solid var(--blue);
  border-radius: 16px;
  box-shadow: var(--shadow);
  pointer-events: auto;
}

/* The buttons stay in view on a card that has to scroll. */
.actions {
  position: sticky;
  bottom: 0;
  box-shadow: 0 var(--space-m) var(--paper);
  margin-top: var(--space-2xs);
}

.actions > :deep(:not(.bare)) {
  flex: 1 1 auto;
}
</style>
