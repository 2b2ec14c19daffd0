<script setup lang="ts">
import { computed, watchEffect } from 'vue';
import { RouterLink } from 'vue-router';
import { withDatabase } from '@/platform/database';
import { AT_ONCE, useJob } from '@/platform/useJob';
import { playerId } from '@/kit/players/players';
import { GAMES, panelsAt } from '../games';
import { t } from '../messages';
import { listGames } from '../myGames/listedGames';
import HomeGameTile from './HomeGameTile.vue';
import HomeLabel from './HomeLabel.vue';
import HomeStatus from './HomeStatus.vue';

const leads = panelsAt('homeLead');
const tiles = GAMES.filter(({ panels }) => !panels?.homeLead);

// A game's own screen reports storage that fails.
const reading = useJob(() => listGames('open'), { input: () => playerId.value });
const openGames = computed(() => reading.value ?? []);
const latest = computed(() => openGames.value.find(({ card }) => tiles.includes(card)));
const isPlayerKnown = computed(() => reading.status !== 'working');

const classes = useJob(() => withDatabase((database) => database.getAll('classes')), AT_ONCE);
const isTeacher = computed(() => classes.value?.some((row) => 'name' in (row as object)));

watchEffect(() => (document.title = t('name')));
</script>

<template>
  <main class="cover grid h-full">
    <div class="contents grid w-full">
      <HomeLabel class="label" />
      <div class="today flex flex-col">
        <div class="lead grid">
          <template v-if="isPlayerKnown">
            <component :is="panel" v-for="(panel, place) in leads" :key="place" />
          </template>
        </div>
        <RouterLink
          v-if="latest"
          class="continue tappable rounded nowrap"
          :to="{ path: `/${latest.card.id}`, query: { game: latest.saved.id } }"
        >
          <strong>{{ t('continue') }}</strong>
          {{ latest.card.title() }}: {{ latest.card.describe(latest.saved.summary) }}
        </RouterLink>
      </div>
      <ul class="games plain-list flex flex-wrap justify-center" :aria-label="t('games')">
        <HomeGameTile
          v-for="card in tiles"
          :key="card.id"
          :card
          :is-open="openGames.some((open) => open.card === card)"
          :is-player-known
        />
      </ul>
      <nav>
        <RouterLink to="/lists">{{ t('lists') }}</RouterLink>
        <RouterLink v-if="isTeacher" to="/class">{{ t('class') }}</RouterLink>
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
  --between: clamp(6px, 2vh - 6px, 14px);
  max-width: 42rem;
  min-height: min(100%, 58rem);
  grid-template:
    'label' auto
    'today' auto
    'games' 1fr
    'nav' auto
    'status' auto / minmax(0, 1fr);
  margin: auto;
  padding: clamp(6px, 5vh - 22px, 28px) 12px 0;
}

.label {
  grid-area: label;
  margin-bottom: clamp(6px, 4vh - 16px, 22px);
}

/* Its contents arrive a moment after the tiles, which must not move under a finger. */
.today {
  min-height: clamp(12.25rem, 31vh, 17rem);
  grid-area: today;
  gap: var(--between);
  margin-bottom: var(--between);
}

.lead {
  flex: 1 0 auto;
  grid-template-columns: minmax(0, 1fr);
}

.continue {
  overflow: hidden;
  padding-inline: var(--space-m);
  background: var(--highlight);
  color: var(--on-highlight);
  font-size: var(--text-narrow-m);
  line-height: var(--target);
  text-decoration: none;
  text-overflow: ellipsis;
}

.continue strong::after {
  content: ' ›' / '';
}

.games {
  grid-area: games;
  gap: var(--between);
}

/* A last row that is not full keeps its tiles' size. Large text takes fewer to a row. */
.games > li {
  width: max(5rem, (100% - 2 * var(--between)) / 3 - 0.1px);
}

nav {
  display: flex;
  flex-wrap: wrap;
  grid-area: nav;
  justify-content: space-evenly;
  margin: 0 -10px;
}

nav a {
  display: grid;
  min-height: var(--target);
  place-items: center;
  padding: 0 var(--space-2xs);
  border-radius: var(--radius);
  color: inherit;
  font-size: var(--text-roomy);
  font-weight: 600;
  text-decoration: none;
}

nav a:hover {
  text-decoration: underline;
}

.status {
  grid-area: status;
}

@media (aspect-ratio > 1) and (min-width: 34rem) {
  .contents {
    max-width: 70rem;
    min-height: min(100%, 38rem);
    grid-template:
      'label games' auto
      'today games' 1fr
      'today nav' auto
      'today status' auto / minmax(0, 1fr) minmax(0, 1fr);
    column-gap: clamp(10px, 6vw - 24px, 56px);
    padding: 8px clamp(10px, 2vw, 32px) 0;
  }

  .today {
    min-height: auto;
  }
}
</style>
