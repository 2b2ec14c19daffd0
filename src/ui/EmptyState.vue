<script setup lang="ts">
defineProps<{ message: string }>();
</script>

<template>
  <div class="empty">
    <p class="hand" role="status">{{ message }}</p>
    <slot />
  </div>
</template>

<style scoped>
.empty {
  display: grid;
  max-width: 24rem;
  gap: 12px;
  margin: auto;
  padding: 24px;
  text-align: center;
}

p {
  margin-bottom: 4px;
  color: var(--blue);
  font-size: 1.125rem;
}
</style>
