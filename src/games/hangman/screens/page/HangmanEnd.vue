<script setup lang="ts">
import { t } from '../../messages';
import AppButton from '@/ui/AppButton.vue';
import { vFocusIfLost } from '@/ui/focusIfLost';

defineProps<{ spelling?: string; nextLabel: string }>();
const emit = defineEmits<{ next: []; options: [] }>();
</script>

<template>
  <div class="end">
    <p v-if="spelling" class="spelling" data-testid="spelling">
      <mark>{{ spelling }}</mark>
    </p>
    <AppButton v-focus-if-lost kind="primary" @click="emit('next')">{{ nextLabel }}</AppButton>
    <div class="others">
      <slot />
      <AppButton kind="quiet" @click="emit('options')">{{ t('otherWay') }}</AppButton>
    </div>
  </div>
</template>

<style scoped>
/* As tall as the keyboard that it replaces, and deaf at first to a tap meant for that. */
.end {
  display: grid;
  min-height: calc(4 * var(--key-height));
  align-content: space-evenly;
  gap: 6px;
  padding: 0 7px;
  animation: arrive 0.9s;
}

.spelling {
  font-size: clamp(1.25rem, 4cqh, 2rem);
  font-weight: 600;
  overflow-wrap: anywhere;
}

mark {
  padding: 0 8px;
  border-radius: 6px;
  background: var(--highlight);
  color: var(--on-highlight);
  -webkit-box-decoration-break: clone;
  box-decoration-break: clone;
}

.end > .primary {
  min-height: var(--key-height);
}

.others {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
}

.others > :deep(.button) {
  flex: 1 1 auto;
  padding-inline: 8px;
}

@keyframes arrive {
  from {
    opacity: 0;
    pointer-events: none;
  }
  40% {
    opacity: 1;
  }
}
</style>
