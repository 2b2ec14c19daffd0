<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../../messages';
import { MOST_MISSES, PARTS } from '../../rules/turns';
import { scene } from '../options';
import { SCENES } from './scenes';

const { misses, isSaved } = defineProps<{ misses: number; isSaved?: boolean }>();

const art = computed(() => SCENES[scene.value]);
const drawn = computed(() => PARTS.slice(0, misses));
const mood = computed(() => {
  if (misses === MOST_MISSES) return 'lost';
  return isSaved || misses < MOST_MISSES / 2 ? 'calm' : 'worried';
});
const description = computed(() => {
  const parts = drawn.value.map((part) => t(`part.${part}`)).join(', ');
  return t(`drawing.${scene.value}`, { parts: parts || t('drawing.empty') });
});
</script>

<template>
  <svg class="w-full h-full" viewBox="0 0 120 120" role="img" :aria-label="description">
    <path
      v-for="(stroke, order) in art.backdrop"
      :key="stroke"
      :d="stroke"
      pathLength="1"
      :style="{ '--order': order }"
    />
    <g class="figure" :class="{ saved: isSaved }">
      <g v-for="part in drawn" :key="part" :data-part="part">
        <path
          v-for="(stroke, order) in art.parts[part]"
          :key="stroke"
          :d="stroke"
          pathLength="1"
          :style="{ '--order': order * 2 }"
        />
      </g>
      <path v-if="misses > 0" :key="mood" class="face" :d="art.faces[mood]" pathLength="1" />
    </g>
  </svg>
</template>

<style scoped>
svg {
  fill: none;
  stroke: var(--blue);
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 2.4;
}

path {
  animation: draw 0.4s calc(var(--order) * 0.14s) ease-out backwards;
}

.figure {
  stroke: var(--red);
  transition: stroke 0.4s;
}

.saved {
  stroke: var(--green);
}

.face {
  --order: 2;
  stroke-width: 1.7;
}

@keyframes draw {
  from {
    stroke-dasharray: 0 1;
    opacity: 0;
  }
  5% {
    opacity: 1;
  }
  to {
    stroke-dasharray: 1 1;
  }
}
</style>
