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

@container screen (max-height: 36rem) {
  p {
    padding: var(--space-2xs) var(--space-xs);
    font-size: var(--text-s);
    line-height: 1.2;
    text-wrap: wrap;
  }
}
</style>
