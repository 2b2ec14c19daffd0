<script setup lang="ts">
import { ChevronRight } from '@lucide/vue';
import { RouterLink } from 'vue-router';
import { t } from '../messages';
import type { ListedGame } from '../myGames/listedGames';

defineProps<ListedGame>();
</script>

<template>
  <RouterLink :to="{ path: `/${card.id}`, query: { game: saved.id } }">
    <span>
      <strong>{{ t('continue', { game: card.title() }) }}</strong>
      {{ card.describe(saved.summary) }}
    </span>
    <ChevronRight aria-hidden="true" />
  </RouterLink>
</template>

<style scoped>
a {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding: 7px 8px 7px 14px;
  border-radius: var(--radius);
  background: var(--highlight);
  color: var(--on-highlight);
  font-size: 0.875rem;
  text-decoration: none;
}

span {
  min-width: 0;
}

strong {
  display: block;
  font-size: 1rem;
}
</style>
