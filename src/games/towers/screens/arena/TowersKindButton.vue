<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../../messages';
import { PREY } from '../../rules/battle';
import { rulesOf } from '../../rules/ruleSets';
import { cooldownLeft } from '../../rules/spawning';
import { TICKS_PER_SECOND, type Kind } from '../../rules/world';
import TowersDrawing from '../art/TowersDrawing.vue';
import { UNIT_DRAWINGS } from '../art/units';
import TowersCooldown from './TowersCooldown.vue';
import type { Playback } from '../field/usePlayback';

const { kind, playback } = defineProps<{ kind: Kind; playback: Playback; isChosen: boolean }>();

const stats = computed(() => rulesOf(playback.world).kinds[kind]);
const prey = computed(() => playback.world.mode === 'battle' && PREY[kind]);
const ticksLeft = computed(() => cooldownLeft(playback.world, 'player', kind));
const seconds = computed(() => Math.ceil(ticksLeft.value / TICKS_PER_SECOND));
const shareLeft = (): number => ticksLeft.value / stats.value.cooldown;
</script>

<template>
  <button type="button" data-quick :class="{ ready: seconds === 0 }" :aria-pressed="isChosen">
    <TowersCooldown :share="shareLeft" />
    <TowersDrawing class="unit" :drawing="UNIT_DRAWINGS[kind]" />
    <span class="text">
      <strong>
        {{ t(`letters.${kind}`) }}
        <span class="visually-hidden">{{ t(`kinds.${kind}`) }}</span>
        <span class="name" aria-hidden="true">{{ t(`kinds.${kind}`) }}</span>
      </strong>
      <span>{{ t('damage', { damage: stats.damage }) }}</span>
      <span v-if="prey" class="prey">
        {{ t('beats') }}
        <TowersDrawing :drawing="UNIT_DRAWINGS[prey]" side="opponent" />
        <span class="visually-hidden">{{ t(`kinds.${prey}`) }}</span>
      </span>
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

.unit {
  width: clamp(30px, 33cqw - 78px, 56px);
  opacity: 0.4;
}

.ready .unit {
  opacity: 1;
  animation: hop 0.4s ease-out;
}

.text {
  display: grid;
  max-width: 100%;
  text-align: start;
}

.text strong {
  font-size: 1.35em;
}

.name {
  display: none;
}

.prey {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 2px;
  font-weight: 600;
}

.prey svg {
  width: 1.9em;
  margin: -0.2em 0;
}

.wait {
  position: absolute;
  top: 1px;
  right: 7px;
  color: var(--blue);
  font-size: 1.6em;
}

@container screen (aspect-ratio > 1) {
  .unit {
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
    display: inline;
    font-size: 0.85em;
    font-weight: 500;
  }
}

@keyframes hop {
  40% {
    scale: 1.3;
    rotate: -8deg;
  }
}
</style>
