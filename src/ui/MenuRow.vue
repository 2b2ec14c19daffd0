<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon: Component; hint?: string }>();
</script>

<template>
  <button type="button" class="row flex w-full items-center gap-m ruled semibold text-start">
    <component :is="icon" class="text-blue" :size="22" aria-hidden="true" />
    <span class="text flex min-w-0 flex-col">
      <slot />
      <span v-if="hint" class="faint">{{ hint }}</span>
    </span>
  </button>
</template>

<style scoped>
.row {
  min-height: 48px;
  padding: var(--space-2xs);
}

.row:disabled {
  opacity: 0.4;
}

.faint {
  font-weight: 400;
}

@media (hover: hover) {
  .row:hover:enabled {
    background: var(--blue-wash);
  }
}
</style>
