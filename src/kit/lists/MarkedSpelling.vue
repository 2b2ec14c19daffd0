<script setup lang="ts">
import { computed } from 'vue';
import { withoutMarkers } from '@/core/words/brackets';
import type { ListLanguage } from '@/core/words/languages';

/** A spelling whose marked letters are highlighted in place of their brackets. */
const { spelling, language } = defineProps<{ spelling: string; language: ListLanguage }>();

const runs = computed(() => {
  const { text, marked } = withoutMarkers(spelling, language);
  const edges = [0, ...marked.flatMap(({ start, end }) => [start, end])];
  return edges.map((edge, at) => text.slice(edge, edges[at + 1]));
});
</script>

<template>
  <strong class="text-blue semibold" translate="no">
    <component :is="at % 2 ? 'mark' : 'span'" v-for="(run, at) in runs" :key="at">
      {{ run }}
    </component>
  </strong>
</template>

<style scoped>
mark {
  background: var(--highlight);
  color: var(--on-highlight);
  text-decoration: underline;
}
</style>
