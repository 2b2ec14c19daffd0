<script setup lang="ts">
import { RouterLink } from 'vue-router';
import { t } from '../messages';
import type { GameCard } from '@/kit/session/gameCard';

defineProps<{ card: GameCard; isOpen: boolean }>();
</script>

<template>
  <RouterLink :to="`/${card.id}`" class="tile squared hand">
    <span class="picture relative flex-1"><component :is="card.picture" aria-hidden="true" /></span>
    {{ card.title() }}
    <span v-if="isOpen" class="bookmark">
      <span class="visually-hidden">{{ t('inProgress') }}</span>
    </span>
  </RouterLink>
</template>

<style scoped>
.tile {
  position: relative;
  display: flex;
  height: 100%;
  flex-direction: column;
  justify-content: center;
  gap: var(--space-3xs);
  padding: clamp(4px, 1vh, 10px) 2px;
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
  min-height: 30px;
  max-height: 160px;
}

.picture > :deep(svg) {
  position: absolute;
  inset: 0;
  width: 78%;
  height: 100%;
  margin: auto;
}

.bookmark {
  position: absolute;
  top: 0;
  right: 12px;
  width: 16px;
  height: 28px;
  background: var(--red);
  clip-path: polygon(0 0, 100% 0, 100% 100%, 50% 74%, 0 100%);
}

@media (hover: hover) {
  .tile:hover {
    rotate: -1deg;
  }
}
</style>
