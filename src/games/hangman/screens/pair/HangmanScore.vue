<script setup lang="ts">
import { t } from '../../messages';
import type { Player } from '../../rules/match';
import type { Match } from '../../rules/record';
import { nameOf } from '../speech';

defineProps<{ score: Match['score']; active: Player }>();

const PLAYERS = [0, 1] as const;
</script>

<template>
  <ul class="plain-list flex flex-wrap justify-center" :aria-label="t('pair.score')">
    <li v-for="player in PLAYERS" :key="player" :aria-current="player === active">
      {{ nameOf(player) }}:
      <strong class="text-xl">{{ score[player] }}</strong>
    </li>
  </ul>
</template>

<style scoped>
ul {
  gap: 0 var(--space-m);
}

li {
  padding: 0 var(--space-2xs);
  border-bottom: 3px solid transparent;
  color: var(--blue);
}

li + li {
  color: var(--red);
}

[aria-current='true'] {
  border-color: currentcolor;
}
</style>
