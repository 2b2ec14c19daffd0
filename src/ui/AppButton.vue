<script setup lang="ts">
import type { Component } from 'vue';
import { RouterLink, type RouteLocationRaw } from 'vue-router';

const { kind = 'outline' } = defineProps<{
  kind?: 'primary' | 'outline' | 'quiet' | 'danger';
  icon?: Component;
  /** The name of a button that shows only its icon. */
  label?: string;
  to?: RouteLocationRaw;
}>();
</script>

<template>
  <component
    :is="to ? RouterLink : 'button'"
    v-bind="to ? { to } : { type: 'button' }"
    class="button"
    :class="[kind, { bare: !$slots.default }]"
    :aria-label="label"
    :title="label"
  >
    <component :is="icon" v-if="icon" :size="22" aria-hidden="true" />
    <slot />
  </component>
</template>

<style scoped>
.button {
  display: inline-flex;
  min-width: var(--target);
  min-height: var(--target);
  align-items: center;
  justify-content: center;
  gap: var(--space-s);
  padding: var(--space-2xs) var(--space-m);
  border: 1.5px solid var(--blue);
  border-radius: var(--radius);
  background: var(--card);
  color: var(--blue);
  font-weight: 600;
  line-height: 1.15;
  text-align: center;
  text-decoration: none;
}

.bare {
  flex: none;
  padding: 0;
}

.primary {
  background: var(--blue);
  color: var(--on-ink);
}

.danger {
  border-color: var(--red);
  background: var(--red);
  color: var(--on-ink);
}

.quiet {
  border-color: transparent;
  background: none;
}

.button[data-pressed] {
  scale: 0.96;
}

.button:disabled {
  opacity: 0.4;
}

@media (hover: hover) {
  :is(.outline, .quiet):hover:not(:disabled) {
    background: var(--blue-wash);
  }
}
</style>
