<script setup lang="ts">
import { inject } from 'vue';
import { RouterLink } from 'vue-router';
import { GAME_CARDS } from '@/kit/session/gameCard';
import { t } from '../messages';

/** The games that play a list. */
defineProps<{ listId: string }>();

const games = inject(GAME_CARDS, []).filter(({ listUse }) => listUse && listUse !== 'homework');
</script>

<template>
  <nav :aria-label="t('summary.play')">
    <p class="faint" aria-hidden="true">{{ t('summary.play') }}</p>
    <div class="flex flex-wrap gap-2xs">
      <RouterLink
        v-for="game in games"
        :key="game.id"
        class="outlined-card flex tappable flex-col items-center"
        :to="{ path: `/${game.id}`, query: { list: listId } }"
        replace
      >
        <component :is="game.picture" aria-hidden="true" />
        {{ game.title() }}
      </RouterLink>
    </div>
  </nav>
</template>

<style scoped>
a {
  flex: 1 1 auto;
  padding: var(--space-3xs);
  font-size: var(--text-narrow-s);
  text-decoration: none;
}

a > :deep(svg) {
  height: clamp(24px, 10cqh - 22px, 56px);
}
</style>
