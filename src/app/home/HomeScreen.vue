<script setup lang="ts">
import { computed, watchEffect } from 'vue';
import { RouterLink } from 'vue-router';
import { useJob } from '@/platform/useJob';
import { playerId } from '@/kit/players/players';
import StickyNote from '@/ui/StickyNote.vue';
import { GAMES, panelsAt } from '../games';
import { t } from '../messages';
import { listGames } from '../myGames/listedGames';
import HomeGameTile from './HomeGameTile.vue';
import HomeLabel from './HomeLabel.vue';
import HomeStatus from './HomeStatus.vue';

const leads = panelsAt('homeLead');
const strips = panelsAt('homeStrip');
const tiles = GAMES.filter(({ panels }) => !panels?.homeLead);

// A game's own screen reports storage that fails.
const reading = useJob(() => listGames('open'), { input: () => playerId.value });
const openGames = computed(() => reading.value ?? []);
const latest = computed(() => openGames.value[0]);
const isPlayerKnown = computed(() => reading.status !== 'working');

watchEffect(() => (document.title = t('name')));
</script>

<template>
  <main class="cover grid h-full">
    <div class="contents grid w-full">
      <HomeLabel class="label" />
      <div class="lead">
        <template v-if="isPlayerKnown">
          <component :is="panel" v-for="(panel, place) in leads" :key="place" />
        </template>
      </div>
      <div class="strip flex flex-wrap">
        <template v-if="isPlayerKnown">
          <component :is="panel" v-for="(panel, place) in strips" :key="place" />
        </template>
        <StickyNote
          v-if="latest"
          :to="{ path: `/${latest.card.id}`, query: { game: latest.saved.id } }"
          :title="t('continue')"
        >
          {{ latest.card.title() }}: {{ latest.card.describe(latest.saved.summary) }}
        </StickyNote>
      </div>
      <ul class="games plain-list" :class="{ many: tiles.length > 4 }" :aria-label="t('games')">
        <li v-for="card in tiles" :key="card.id">
          <HomeGameTile :card :is-open="openGames.some((open) => open.card === card)" />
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
  --between: clamp(6px, 1.3vh, 10px);
  max-width: 34rem;
  min-height: min(100%, 54rem);
  grid-template:
    'label' auto
    'lead' auto
    'strip' auto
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

/* The panels arrive a moment after the tiles, which must not move under a finger. */
.lead {
  display: grid;
  min-height: 8rem;
  grid-area: lead;
  grid-template-columns: minmax(0, 1fr);
}

.strip {
  min-height: 3rem;
  grid-area: strip;
  gap: var(--between);
  margin: var(--between) 0;
}

.strip > :deep(*) {
  flex: 1 1 7.5rem;
}

.games {
  display: flex;
  flex-wrap: wrap;
  grid-area: games;
  gap: var(--between);
}

.games li {
  flex: 1 1 max(7.5rem, 40%);
}

.many li {
  flex-basis: max(5rem, 30%);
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
    max-width: 66rem;
    min-height: min(100%, 32rem);
    grid-template:
      'label strip' auto
      'lead games' 1fr
      'nav status' auto / minmax(0, 1fr) minmax(0, 1fr);
    column-gap: clamp(10px, 6vw - 24px, 56px);
    padding: 8px clamp(10px, 2vw, 32px) 0;
  }

  .strip {
    margin: 0 0 var(--between);
  }

  .label {
    margin-bottom: var(--between);
  }
}
</style>
