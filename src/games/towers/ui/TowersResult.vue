<script setup lang="ts">
import { useTimeout } from '@vueuse/core';
import { computed } from 'vue';
import { t } from '@/i18n/towers';
import AppButton from '@/ui/AppButton.vue';
import { LEVELS, type Options } from '../rules/record';
import { secondsPlayed, type Ending, type World } from '../rules/world';
import { STAR } from './art/towers';
import TowersDrawing from './art/TowersDrawing.vue';
import { categoryOf, clockText } from './saving';
import TowersCard from './TowersCard.vue';
import { useBestTime } from './useBestTime';

const { world, ending, options } = defineProps<{
  world: World;
  ending: Ending;
  options: Options;
}>();
const emit = defineEmits<{ start: [options: Options] }>();

/** A win earns one star, and another for each of these times that it makes. */
const STAR_SECONDS = [130, 105];
/** The tower has time to crumble, and a last hurried tap can't land on a button. */
const isDue = useTimeout(900);

const bestTime = useBestTime(categoryOf(options));
const seconds = computed(() => secondsPlayed(world));
const stars = computed(() => 1 + STAR_SECONDS.filter((limit) => seconds.value <= limit).length);
const nextStar = computed(() => STAR_SECONDS[stars.value - 1]);
const nextLevel = computed(
  () => ending.result === 'won' && LEVELS[LEVELS.indexOf(options.level) + 1],
);
const reason = computed(() => {
  if (ending.cause !== 'green') return t(`reasons.${ending.cause}`);
  return t(ending.result === 'won' ? 'reasons.theirGreen' : 'reasons.ourGreen');
});
</script>

<template>
  <TowersCard v-if="isDue" class="result" :title="t(`results.${ending.result}`)">
    <div
      v-if="ending.result === 'won'"
      class="stars"
      role="img"
      :aria-label="t('stars', { count: stars })"
    >
      <TowersDrawing
        v-for="star in 3"
        :key="star"
        :drawing="STAR"
        :class="{ missed: star > stars }"
      />
    </div>
    <p role="status">{{ reason }}</p>
    <p v-if="ending.result !== 'won'" class="faint">{{ t(`tips.${options.mode}`) }}</p>
    <p v-else-if="seconds <= bestTime" class="record">
      {{ t('newBest', { time: clockText(seconds) }) }}
    </p>
    <p v-else class="faint">
      {{ t('timeAndBest', { time: clockText(seconds), best: clockText(bestTime) }) }}
    </p>
    <p v-if="ending.result === 'won' && nextStar" class="faint">
      {{ t('nextStar', { time: clockText(nextStar) }) }}
    </p>
    <template #actions>
      <AppButton kind="primary" @click="emit('start', options)">{{ t('again') }}</AppButton>
      <AppButton v-if="nextLevel" @click="emit('start', { ...options, level: nextLevel })">
        {{ t('nextLevel') }}
      </AppButton>
    </template>
  </TowersCard>
</template>

<style scoped>
.result {
  animation: arrive 0.3s;
}

.stars svg {
  width: clamp(32px, 11cqh, 56px);
  vertical-align: top;
  animation: arrive 0.3s 0.3s backwards;
}

.stars :nth-child(2) {
  animation-delay: 0.5s;
}

.stars :nth-child(3) {
  animation-delay: 0.7s;
}

.missed {
  filter: grayscale(1) opacity(0.25);
}

.record {
  justify-self: center;
  padding: 1px 10px;
  border-radius: 6px;
  background: var(--highlight);
  color: var(--on-highlight);
  font-weight: 600;
  rotate: -1.5deg;
}

@keyframes arrive {
  from {
    opacity: 0;
    scale: 0.6;
  }
}
</style>
