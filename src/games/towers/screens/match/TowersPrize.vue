<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../../messages';
import type { Options } from '../../rules/record';
import { clockText, secondsPlayed, type World } from '../../rules/world';
import { STAR } from '../art/towers';
import TowersDrawing from '../art/TowersDrawing.vue';
import { AT_ONCE, useJob } from '@/platform/useJob';
import { readFinishedGames } from '@/play/gameQueries';
import { MOST_STARS, STAR_SECONDS, starsOf } from '../../rules/stars';
import { categoryOf, towersGame } from '../../game';

/** What a win has earned: stars, and perhaps a best time. */
const { world, options } = defineProps<{ world: World; options: Options }>();

const seconds = computed(() => secondsPlayed(world));
const stars = computed(() => starsOf(world));
const nextStar = computed(() =>
  t(`nextStar.${world.mode}`, { time: clockText(STAR_SECONDS[stars.value - 1] ?? 0) }),
);

const games = useJob(() => readFinishedGames(towersGame.id, categoryOf(options)), AT_ONCE);
const best = computed(() => {
  const wins = games.value?.flatMap(({ outcome }) =>
    outcome?.result === 'won' ? outcome.figure : [],
  );
  return wins && Math.min(...wins);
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
    <p v-if="best !== undefined && seconds > best" class="faint">
      {{ t('timeAndBest', { time: clockText(seconds), best: clockText(best) }) }}
    </p>
    <p v-else-if="best !== undefined && world.ending?.cause === 'green'" class="record">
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
