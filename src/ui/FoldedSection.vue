<script setup lang="ts">
defineProps<{ title: string }>();
</script>

<template>
  <details>
    <summary class="tappable text-blue semibold">{{ title }}</summary>
    <div class="stack"><slot /></div>
  </details>
</template>

<style scoped>
summary {
  padding: var(--space-m) 0;
  cursor: pointer;
}
</style>
