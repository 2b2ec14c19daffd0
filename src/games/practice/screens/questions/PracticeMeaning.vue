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
  font-size: var(--text-fit-m);
  text-wrap: balance;
}

.large {
  font-size: var(--text-fit-l);
  font-weight: 500;
  line-height: 1.25;
}

.picture {
  font-size: var(--text-fit-2xl);
  line-height: 1.15;
}
</style>
