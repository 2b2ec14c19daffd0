<script setup lang="ts">
import { gilded, RAYS, UNIT_DRAWINGS } from '../../art/units';
import { t } from '../../messages';
import { FIRST_HAND, type Kind } from '../../rules/kinds';
import TowersDrawing from '../art/TowersDrawing.vue';

/** A bell's three units, each `--unit` wide. They are sketches until they are earned. */
defineProps<{ earned: readonly Kind[]; atStake?: Kind }>();
</script>

<template>
  <div class="flex gap-3xs" role="img" :aria-label="t('golden.earned', { count: earned.length })">
    <span v-for="kind in FIRST_HAND" :key="kind" class="grid" :class="{ next: kind === atStake }">
      <template v-if="earned.includes(kind)">
        <TowersDrawing class="rays" :drawing="RAYS" />
        <TowersDrawing class="earned" :drawing="gilded(UNIT_DRAWINGS[kind])" />
      </template>
      <TowersDrawing v-else class="sketch" :drawing="UNIT_DRAWINGS[kind]" />
    </span>
  </div>
</template>

<style scoped>
span {
  width: var(--unit);
  border-bottom: 3px solid transparent;
}

svg {
  grid-area: 1 / 1;
}

.next {
  border-color: var(--blue);
}

.sketch {
  filter: grayscale(1) opacity(0.3);
}

.next .sketch {
  filter: grayscale(1) opacity(0.75);
}

.rays {
  scale: 1.15;
  animation: turn 2s ease-out;
}

.earned {
  scale: 0.9;
  animation: earn 0.6s ease-out;
}

@keyframes turn {
  from {
    rotate: -180deg;
  }
}

@keyframes earn {
  40% {
    scale: 1.5;
    rotate: -10deg;
  }
}
</style>
