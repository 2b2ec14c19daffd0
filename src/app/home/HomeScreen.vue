<script setup lang="ts">
import { computed, watchEffect } from 'vue';
import { RouterLink } from 'vue-router';
import { t } from '../messages';
import { AT_ONCE, useJob } from '@/platform/useJob';
import { playerId } from '@/players/players';
import { GAMES, panelsAt } from '../games';
import { listGames } from '../myGames/listedGames';
import HomeContinue from './HomeContinue.vue';
import HomeGameTile from './HomeGameTile.vue';
import HomeLabel from './HomeLabel.vue';
import HomeStatus from './HomeStatus.vue';

const leads = panelsAt('homeLead');
const tiles = GAMES.filter(({ panels }) => !panels?.homeLead);
// A game's own screen reports storage that fails.
const reading = useJob(() => listGames('open'), AT_ONCE);
const openGames = computed(() => reading.value ?? []);

watchEffect(() => (document.title = t('name')));
</script>

<template>
  <main class="cover">
    <div class="contents">
      <HomeLabel class="label" />
      <div class="lead">
        <component :is="panel" v-for="(panel, place) in leads" :key="`${playerId} ${place}`" />
      </div>
      <HomeContinue v-if="openGames[0]" class="continue" v-bind="openGames[0]" />
      <ul class="games plain-list" :aria-label="t('games')">
        <li v-for="card in tiles" :key="card.id">
          <HomeGameTile :card="card" :is-open="openGames.some((open) => open.card === card)" />
        </li>
      </ul>
      <nav>
        <RouterLink to="/lists">{{ t('lists') }}</RouterLink>
        <RouterLink to="/games">{{ t('myGames') }}</RouterLink>
        <RouterLink to="/settings">{{ t('settings') }}</RouterLink>
      </nav>
      <HomeStatus class="status" />
    </div>
  </main>
</template>

<style scoped>
.cover {
  --spine-width: clamp(10px, 3vw, 36px);
  display: grid;
  height: 100%;
  padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
    max(var(--spine-width), env(safe-area-inset-left));
  overflow: hidden auto;
  background: linear-gradient(90deg, var(--spine) var(--spine-width), var(--cover) 0);
  color: var(--on-cover);
}

.cover :deep(:focus-visible) {
  outline-color: var(--highlight);
}

.contents {
  display: grid;
  width: 100%;
  max-width: 34rem;
  min-height: min(100%, 54rem);
  grid-template:
    'label' auto
    'lead' auto
    'continue' auto
    'games' 1fr
    'nav' auto
    'status' auto / minmax(0, 1fr);
  margin: auto;
  padding: clamp(10px, 3vh, 28px) 14px 2px;
}

.label {
  grid-area: label;
  margin-bottom: clamp(10px, 2.4vh, 22px);
}

.lead {
  grid-area: lead;
}

.continue {
  grid-area: continue;
  margin-bottom: 10px;
}

.games {
  display: grid;
  grid-area: games;
  grid-auto-rows: 1fr;
  grid-template-columns: repeat(auto-fit, minmax(max(7.5rem, 40%), 1fr));
  gap: 10px;
}

nav {
  display: flex;
  flex-wrap: wrap;
  grid-area: nav;
  justify-content: space-evenly;
  margin: 4px -10px 0;
}

nav a {
  display: grid;
  min-height: var(--target);
  place-items: center;
  padding: 0 5px;
  border-radius: var(--radius);
  color: inherit;
  font-size: clamp(0.875rem, 4.2vw, 1.0625rem);
  font-weight: 600;
  text-decoration: none;
}

nav a:hover {
  text-decoration: underline;
}

.status {
  grid-area: status;
}

@media (orientation: landscape) and (min-width: 34rem) {
  .contents {
    max-width: 66rem;
    min-height: min(100%, 38rem);
    grid-template:
      '. games' 1fr
      'label games' auto
      'lead games' auto
      'continue games' auto
      'nav games' auto
      'status games' auto
      '. games' 1fr / minmax(0, 1fr) minmax(0, 1.1fr);
    column-gap: clamp(16px, 4vw, 56px);
    padding: 12px clamp(14px, 3vw, 32px);
  }
}
</style>
