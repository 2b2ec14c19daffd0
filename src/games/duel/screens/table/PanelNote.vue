<script setup lang="ts">
defineProps<{ message: string }>();
</script>

<template>
  <div class="note">
    <p role="status">{{ message }}</p>
    <slot />
  </div>
</template>

<style scoped>
.note {
  display: flex;
  flex-wrap: wrap;
  place-content: safe center;
  align-items: center;
  gap: 4px 12px;
  padding: 0 12px;
  overflow-y: auto;
}

p {
  width: 100%;
  font-size: 0.9375rem;
  line-height: 1.2;
  text-align: center;
}
</style>
