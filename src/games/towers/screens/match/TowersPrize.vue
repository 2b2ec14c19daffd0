<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../../messages';
import type { Options } from '../../rules/record';
import { secondsPlayed, standingTowers, type World } from '../../rules/world';
import { STAR } from '../art/towers';
import TowersDrawing from '../art/TowersDrawing.vue';
import { categoryOf, clockText } from '../saving';
import { useFinishedGames } from '../useFinishedGames';

/** What a win has earned: stars, and perhaps a best time. */
const { world, options } = defineProps<{ world: World; options: Options }>();

const MOST_STARS = 3;
/** Nothing can be defended in Classic, so its second and third stars are for speed. */
const STAR_SECONDS = [130, 105];

const seconds = computed(() => secondsPlayed(world));
const stars = computed(() =>
  world.mode === 'battle'
    ? standingTowers(world, 'player').length
    : 1 + STAR_SECONDS.filter((limit) => seconds.value <= limit).length,
);
const nextStar = computed(() =>
  t(`nextStar.${world.mode}`, { time: clockText(STAR_SECONDS[stars.value - 1] ?? 0) }),
);

const games = useFinishedGames();
const best = computed(() => {
  const wins = (games.value?.ok ? games.value.value : []).filter(
    ({ result, category }) => result === 'won' && category === categoryOf(options),
  );
  return Math.min(...wins.map(({ figure }) => figure));
});
</script>

<template>
  <div class="prize">
    <div class="stars" role="img" :aria-label="t('stars', { count: stars })">
      <TowersDrawing
        v-for="star in MOST_STARS"
        :key="star"
        :drawing="STAR"
        :class="{ missed: star > stars }"
      />
    </div>
    <p v-if="seconds > best" class="faint">
      {{ t('timeAndBest', { time: clockText(seconds), best: clockText(best) }) }}
    </p>
    <p v-else-if="world.ending?.cause === 'green'" class="record">
      {{ t('newBest', { time: clockText(seconds) }) }}
    </p>
  </div>
  <p v-if="stars < MOST_STARS" class="faint">{{ nextStar }}</p>
</template>

<style scoped>
.prize {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 6px 14px;
}

svg {
  width: clamp(32px, 11cqh, 56px);
  vertical-align: top;
  animation: pop 0.3s 0.3s backwards;
}

svg:nth-child(2) {
  animation-delay: 0.5s;
}

svg:nth-child(3) {
  animation-delay: 0.7s;
}

.missed {
  filter: grayscale(1) opacity(0.25);
}

.record {
  padding: 1px 10px;
  border-radius: 6px;
  background: var(--highlight);
  color: var(--on-highlight);
  font-weight: 600;
  rotate: -1.5deg;
}

@keyframes pop {
  from {
    scale: 0;
  }
}
</style>
