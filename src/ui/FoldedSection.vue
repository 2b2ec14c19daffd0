<script setup lang="ts">
defineProps<{ title: string }>();
</script>

<template>
  <details>
    <summary>{{ title }}</summary>
    <div class="stack"><slot /></div>
  </details>
</template>

<style scoped>
summary {
  min-height: var(--target);
  padding: 11px 0;
  color: var(--blue);
  font-weight: 600;
  cursor: pointer;
}
</style>
