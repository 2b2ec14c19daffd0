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
  padding: 4px 10px;
  border-radius: var(--radius);
  background: var(--highlight);
  color: var(--on-highlight);
  font-size: clamp(0.75rem, 3.6vmin, 0.9375rem);
  line-height: 1.25;
  text-decoration: none;
}

strong {
  font-size: 1.1em;
}

span {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
