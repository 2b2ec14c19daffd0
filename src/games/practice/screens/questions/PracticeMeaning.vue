<script setup lang="ts">
/** `isPrompt` where the question rests on it alone. */
defineProps<{ text?: string; isPrompt?: boolean }>();

const isPicture = (text: string): boolean => !/[\p{L}\p{N}]/u.test(text);
</script>

<template>
  <p
    v-if="text"
    :class="{ large: isPrompt, picture: isPicture(text) }"
    translate="no"
    data-testid="meaning"
  >
    {{ text }}
  </p>
</template>

<style scoped>
p {
  font-size: clamp(1rem, 3cqh, 1.25rem);
  text-wrap: balance;
}

.large {
  font-size: clamp(1.125rem, 4.4cqh, 1.75rem);
  font-weight: 500;
  line-height: 1.25;
}

.picture {
  font-size: clamp(2rem, 14cqh, 5rem);
  line-height: 1.15;
}
</style>
