<script setup lang="ts">
import { t } from '../../messages';
import type { Match } from '../../rules/match';
import { wordsPlayed, type DuelState } from '../../rules/turns';

defineProps<{ entries: NonNullable<Match['entries']>; state: DuelState }>();
</script>

<template>
  <ul class="plain-list flex w-full flex-wrap text-start" :aria-label="t('result.words')">
    <li v-for="word in wordsPlayed(state)" :key="word" :class="{ explained: entries[word]?.clue }">
      <strong>{{ entries[word]?.spelling ?? word }}</strong>
      {{ entries[word]?.clue }}
    </li>
  </ul>
</template>

<style scoped>
li {
  flex: auto;
  padding: var(--space-2xs);
  border-top: 1px solid var(--rule);
  overflow-wrap: anywhere;
}

.explained {
  width: 100%;
}

strong {
  margin-inline-end: 0.4em;
  color: var(--blue);
}
</style>
