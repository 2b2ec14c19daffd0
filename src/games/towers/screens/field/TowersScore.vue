<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../../messages';
import { isShielded, isStanding, type World } from '../../rules/world';
import { RUBBLE, TOWER_DRAWINGS } from '../../art/towers';
import TowersDrawing from '../art/TowersDrawing.vue';
import { towerName, voiceOf } from '../wording';
import type { Playback } from './usePlayback';

const { playback } = defineProps<{ playback: Playback }>();

/** The world as it was when a tower was last hurt, so that other ticks render nothing. */
const world = computed<World>((shown) => {
  const now = playback.world;
  const isSame = shown?.towers.every(
    ({ hitPoints }, index) => hitPoints === now.towers[index]?.hitPoints,
  );
  return shown && isSame ? shown : now;
});

const FROM_THE_TOP = ['opponent', 'player'] as const;
</script>

<template>
  <div class="flex flex-col justify-between">
    <section
      v-for="side in FROM_THE_TOP"
      :key="side"
      class="rounded bg-card text-blue text-center"
      :class="side"
    >
      <h2>{{ t(`${voiceOf(world)}.sides.${side}`) }}</h2>
      <ul class="plain-list flex gap-s">
        <li
          v-for="tower in world.towers.filter((each) => each.side === side)"
          :key="tower.x"
          class="relative grid flex-1 text-xl"
          :style="{ order: tower.x }"
        >
          <TowersDrawing
            :drawing="(isStanding(tower) ? TOWER_DRAWINGS : RUBBLE)[tower.colour]"
            :side="side"
          />
          <span class="visually-hidden">{{ towerName(world, tower) }}:</span>
          <strong>{{ tower.hitPoints }}</strong>
          <span v-if="isShielded(world, tower)" class="visually-hidden">, {{ t('shielded') }}</span>
        </li>
      </ul>
    </section>
  </div>
</template>

<style scoped>
section {
  padding: var(--space-m);
  border: 1.5px solid;
}

.opponent {
  color: var(--red);
}

h2 {
  color: inherit;
  font-size: var(--text-xl);
}

ul {
  margin-top: var(--space-s);
}
</style>
