<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon: Component; hint?: string }>();
</script>

<template>
  <button type="button" class="row">
    <component :is="icon" :size="22" aria-hidden="true" />
    <span class="text">
      <slot />
      <span v-if="hint" class="faint">{{ hint }}</span>
    </span>
  </button>
</template>

<style scoped>
.row {
  display: flex;
  width: 100%;
  min-height: 48px;
  align-items: center;
  gap: 14px;
  padding: 4px;
  border-bottom: 1px solid var(--rule);
  font-weight: 600;
  text-align: start;
}

.row:disabled {
  opacity: 0.4;
}

svg {
  color: var(--blue);
}

.text {
  display: flex;
  min-width: 0;
  flex-direction: column;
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
