<script setup lang="ts">
defineProps<{ message: string }>();
</script>

<template>
  <div class="empty grid gap-m text-center">
    <p class="hand text-blue text-l" role="status">{{ message }}</p>
    <slot />
  </div>
</template>

<style scoped>
.empty {
  max-width: 24rem;
  margin: auto;
  padding: var(--space-xl);
}

p {
  margin-bottom: var(--space-2xs);
}
</style>
