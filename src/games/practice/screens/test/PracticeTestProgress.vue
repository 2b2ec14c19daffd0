<script setup lang="ts">
import { t } from '../../messages';
import { t as card } from '../../messages/card';
import type { RoundState } from '../../rules/round';

defineProps<{ state: RoundState }>();
</script>

<template>
  <p>
    <span class="hand">{{ card('test') }}</span>
    <span v-if="state.queue.length > 0" class="faint">
      {{ t('test.place', { place: state.given.length + 1, words: state.words.length }) }}
    </span>
  </p>
</template>

<style scoped>
p {
  display: flex;
  min-width: 0;
  flex: 1;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
}

.hand {
  color: var(--blue);
  font-size: 1.25rem;
}
</style>
