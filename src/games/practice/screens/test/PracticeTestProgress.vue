<script setup lang="ts">
import { t } from '../../messages';
import { t as card } from '../../messages/card';
import type { RoundState } from '../../rules/round';

defineProps<{ state: RoundState }>();
</script>

<template>
  <p class="flex min-w-0 flex-1 flex-wrap justify-between">
    <span class="hand text-blue text-xl">{{ card('test') }}</span>
    <span v-if="state.queue.length > 0" class="faint">
      {{ t('test.place', { place: state.given.length + 1, words: state.words.length }) }}
    </span>
  </p>
</template>

<style scoped>
p {
  align-items: baseline;
}
</style>
