<script setup lang="ts">
defineProps<{ rule: string }>();
</script>

<template>
  <p class="semibold" translate="no" data-testid="rule">{{ rule }}</p>
</template>

<style scoped>
p {
  max-width: 96%;
  padding: var(--space-xs) var(--space-m);
  background: var(--highlight);
  color: var(--on-highlight);
  rotate: -1deg;
  text-wrap: balance;
}
</style>
