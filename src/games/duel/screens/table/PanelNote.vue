<script setup lang="ts">
defineProps<{ message: string }>();
</script>

<template>
  <div class="note flex flex-wrap items-center scroll-y">
    <p class="w-full text-m text-center" role="status">{{ message }}</p>
    <slot />
  </div>
</template>

<style scoped>
.note {
  place-content: safe center;
  gap: var(--space-2xs) var(--space-m);
  padding: 0 var(--space-m);
}

p {
  line-height: 1.2;
}
</style>
