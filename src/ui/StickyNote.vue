<script setup lang="ts">
import { RouterLink, type RouteLocationRaw } from 'vue-router';

/** A small yellow link on the cover. The slot is its second line. */
defineProps<{ to: RouteLocationRaw; title: string }>();
</script>

<template>
  <RouterLink :to>
    <strong>{{ title }}</strong>
    <span><slot /></span>
  </RouterLink>
</template>

<style scoped>
a {
  display: grid;
  min-width: 0;
  align-content: center;
  padding: var(--space-2xs) var(--space-s);
  border-radius: var(--radius);
  background: var(--highlight);
  color: var(--on-highlight);
  font-size: var(--text-narrow-s);
  line-height: 1.25;
  text-decoration: none;
}

strong {
  font-size: inherit;
}

span {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
