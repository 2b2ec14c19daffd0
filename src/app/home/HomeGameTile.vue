<script setup lang="ts">
import { defineAsyncComponent } from 'vue';
import { RouterLink } from 'vue-router';
import { t } from '../messages';
import type { GameCard } from '@/kit/session/gameCard';

const { card } = defineProps<{ card: GameCard; isOpen: boolean; isPlayerKnown: boolean }>();

const HomeListName = defineAsyncComponent(() => import('./HomeListName.vue'));
const Mark = card.panels?.tileMark && defineAsyncComponent(card.panels.tileMark);
</script>

<template>
  <li class="relative">
    <RouterLink :to="`/${card.id}`" class="tile squared hand">
      <span class="picture relative flex-1">
        <component :is="card.picture" aria-hidden="true" />
      </span>
      <span class="caption">
        {{ card.title() }}
        <small class="block text-faint nowrap">
          <!-- An open game may be of another list than the current one. -->
          <template v-if="isOpen">{{ t('inProgress') }}</template>
          <HomeListName v-else-if="card.listUse === 'game' && isPlayerKnown" />
        </small>
      </span>
      <span v-if="isOpen" class="bookmark" />
    </RouterLink>
    <Mark v-if="Mark && isPlayerKnown" class="mark absolute" />
  </li>
</template>

<style scoped>
.tile {
  position: relative;
  display: flex;
  height: 100%;
  flex-direction: column;
  justify-content: center;
  padding: clamp(3px, 2vh - 8px, 12px) 2px clamp(2px, 1vh - 4px, 8px);
  border-radius: 14px;
  font-size: var(--text-roomy);
  text-align: center;
  text-decoration: none;
  transition: rotate 0.15s;
}

.tile[data-pressed] {
  scale: 0.97;
}

.picture {
  min-height: 24px;
  max-height: 160px;
}

.picture > :deep(svg) {
  position: absolute;
  inset: 0;
  width: 78%;
  height: 100%;
  margin: auto;
}

/* It has room for two lines, so that the pictures are of one size. */
.caption {
  min-height: 2.3em;
  line-height: 1.15;
}

small {
  overflow: hidden;
  padding-inline: var(--space-3xs);
  font: var(--text-smaller) / 1.3 var(--font-text);
  text-overflow: ellipsis;
}

.mark {
  top: -9px;
  left: -12px;
}

.bookmark {
  position: absolute;
  top: 0;
  right: 8px;
  width: 12px;
  height: 22px;
  background: var(--red);
  clip-path: polygon(0 0, 100% 0, 100% 100%, 50% 74%, 0 100%);
}

@media (hover: hover) {
  .tile:hover {
    rotate: -1deg;
  }
}
</style>
