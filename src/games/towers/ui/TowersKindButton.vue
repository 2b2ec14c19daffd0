<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@/i18n/towers';
import { TICKS_PER_SECOND, type Kind, type KindStats } from '../rules/world';
import TowersDrawing from './art/TowersDrawing.vue';
import { UNIT_DRAWINGS } from './art/units';

const { ticksLeft } = defineProps<{
  kind: Kind;
  stats: KindStats;
  ticksLeft: number;
  isChosen: boolean;
}>();

const seconds = computed(() => Math.ceil(ticksLeft / TICKS_PER_SECOND));
</script>

<template>
  <button type="button" :class="{ ready: ticksLeft === 0 }" :aria-pressed="isChosen">
    <span class="cooldown" :style="{ scale: `1 ${ticksLeft / stats.cooldown}` }" />
    <TowersDrawing :drawing="UNIT_DRAWINGS[kind]" />
    <span class="text">
      <strong>
        {{ t(`letters.${kind}`) }} <span class="name">{{ t(`kinds.${kind}`) }}</span>
      </strong>
      <span>{{ t('damage', { damage: stats.damage }) }}</span>
    </span>
    <strong v-if="seconds > 0" class="wait">
      <span aria-hidden="true">{{ seconds }}</span>
      <span class="visually-hidden">{{ t('spoken.wait', { count: seconds }) }}</span>
    </strong>
  </button>
</template>

<style scoped>
button {
  position: relative;
  display: flex;
  min-width: 0;
  min-height: clamp(54px, 9.5cqh, 6.5rem);
  flex-wrap: wrap;
  place-content: center;
  align-items: center;
  gap: 0 2px;
  padding: 2px;
  overflow: hidden;
  border: 1.5px solid var(--edge);
  border-radius: var(--radius);
  background: var(--card);
  font-size: 0.75rem;
  line-height: 1.2;
  isolation: isolate;
  touch-action: none;
}

[aria-pressed='true'] {
  border-color: var(--blue);
  background: var(--highlight-wash);
  box-shadow: 0 0 0 2px var(--blue);
}

.cooldown {
  position: absolute;
  z-index: -1;
  inset: 0;
  background: color-mix(in srgb, var(--edge) 40%, transparent);
  transform-origin: bottom;
  will-change: scale;
}

svg {
  width: clamp(30px, 33cqw - 78px, 56px);
  opacity: 0.4;
}

.ready svg {
  opacity: 1;
  animation: hop 0.4s ease-out;
}

.text {
  display: grid;
  text-align: start;
}

.text strong {
  font-size: 1.35em;
}

.name {
  position: absolute;
  opacity: 0;
}

.wait {
  position: absolute;
  top: 1px;
  right: 7px;
  color: var(--blue);
  font-size: 1.6em;
}

@container screen (aspect-ratio > 1) {
  svg {
    width: clamp(36px, 14cqh, 96px);
  }
}

@container screen (min-width: 36rem) and (min-height: 30rem) {
  button {
    gap: 0 12px;
    font-size: 0.9375rem;
  }

  .text {
    min-width: 55%;
  }

  .name {
    position: static;
    font-size: 0.85em;
    font-weight: 500;
    opacity: 1;
  }
}

@keyframes hop {
  40% {
    scale: 1.3;
    rotate: -8deg;
  }
}
</style>
