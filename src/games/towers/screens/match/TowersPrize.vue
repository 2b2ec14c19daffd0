<script setup lang="ts">
import { computed } from 'vue';
import { useJob } from '@/platform/useJob';
import { readFinishedGames } from '@/kit/session/gameQueries';
import { categoryOf, towersGame, type Category } from '../../game';
import { t } from '../../messages';
import { prizeOf } from '../../rules/campaign';
import type { TowersRecord } from '../../rules/record';
import { MOST_STARS, STAR_SECONDS, starsOf } from '../../rules/ending';
import { clockText, secondsPlayed, type World } from '../../rules/world';
import TowersDrawing from '../art/TowersDrawing.vue';
import TowersStars from '../art/TowersStars.vue';
import { UNIT_DRAWINGS } from '../../art/units';

/** What a win has earned: stars, and perhaps a new kind or a best time. */
const { world, record } = defineProps<{ world: World; record: TowersRecord }>();

const seconds = secondsPlayed(world);
const stars = starsOf(world);
const kind = prizeOf(record);

// The campaign's stages share a category, and their times can't be compared.
const games = useJob((category: Category) => readFinishedGames(towersGame.id, category), {
  input: () => (record.opponent.type === 'stage' ? null : categoryOf(record)),
});
const best = computed(() => {
  const wins = games.value?.flatMap(({ outcome }) =>
    outcome?.result === 'won' ? outcome.figure : [],
  );
  return wins && Math.min(...wins);
});
</script>

<template>
  <div class="prize flex flex-wrap items-center justify-center">
    <TowersStars class="stars" :count="stars" is-new />
    <p v-if="kind" class="news flex items-center gap-xs bg-highlight-wash semibold">
      <TowersDrawing :drawing="UNIT_DRAWINGS[kind]" />
      {{ t('campaign.prize', { kind: t(`kinds.${kind}`) }) }}
    </p>
    <p v-else-if="best !== undefined && seconds > best" class="faint">
      {{ t('timeAndBest', { time: clockText(seconds), best: clockText(best) }) }}
    </p>
    <p
      v-else-if="best !== undefined && world.ending?.cause === 'green'"
      class="news flex items-center gap-xs bg-highlight-wash semibold"
    >
      {{ t('newBest', { time: clockText(seconds) }) }}
    </p>
  </div>
  <p v-if="stars < MOST_STARS" class="faint">
    {{ t(`nextStar.${world.mode}`, { time: clockText(STAR_SECONDS[stars - 1] ?? 0) }) }}
  </p>
</template>

<style scoped>
.prize {
  gap: var(--space-xs) var(--space-m);
}

.stars {
  font-size: var(--text-fit-xl);
}

.news {
  padding: 1px var(--space-s);
  border-radius: 6px;
  box-shadow: 0 0 0 2px var(--highlight);
  rotate: -1.5deg;
}

.news svg {
  width: clamp(32px, 11cqh, 56px);
  animation: pop 0.3s 0.3s backwards;
}

@keyframes pop {
  from {
    scale: 0;
  }
}
</style>
