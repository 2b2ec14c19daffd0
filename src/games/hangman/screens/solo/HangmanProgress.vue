<script setup lang="ts">
import { t } from '../../messages';

defineProps<{ name: string; found: number; total: number }>();
</script>

<template>
  <p class="faint" :style="{ '--share': `${(100 * found) / total}%` }">
    {{ t('solo.progress', { name, found, total }) }}
  </p>
</template>

<style scoped>
p {
  width: fit-content;
  min-width: 60%;
  max-width: 100%;
  margin: 0 auto;
  padding-bottom: var(--space-xs);
  background: linear-gradient(90deg, var(--green) var(--share), var(--rule) 0) bottom / 100% 4px
    no-repeat;
}
</style>
