<script setup lang="ts">
import { t } from '../../messages';
import AppButton from '@/ui/AppButton.vue';
import { vUnasked } from '@/ui/shields';
import { vFocusIfLost } from '@/ui/focusIfLost';

defineProps<{ spelling?: string; nextLabel: string }>();
const emit = defineEmits<{ next: []; options: [] }>();
</script>

<template>
  <div v-unasked class="end grid gap-xs">
    <p v-if="spelling" class="spelling text-fit-l semibold wrap-anywhere" data-testid="spelling">
      <mark>{{ spelling }}</mark>
    </p>
    <AppButton v-focus-if-lost kind="primary" @click="emit('next')">{{ nextLabel }}</AppButton>
    <div class="others flex flex-wrap gap-3xs">
      <slot />
      <AppButton kind="quiet" @click="emit('options')">{{ t('otherWay') }}</AppButton>
    </div>
  </div>
</template>

<style scoped>
/* It is as tall as the keyboard that it replaces. */
.end {
  min-height: calc(4 * var(--key-height));
  align-content: space-evenly;
  padding: 0 var(--space-xs);
  animation: appear 0.3s;
}

mark {
  padding: 0 var(--space-s);
  border-radius: 6px;
  background: var(--highlight);
  color: var(--on-highlight);
  -webkit-box-decoration-break: clone;
  box-decoration-break: clone;
}

.end > .primary {
  min-height: var(--key-height);
}

.others > :deep(.button) {
  flex: 1 1 auto;
  padding-inline: var(--space-s);
}
</style>
