<script setup lang="ts">
import { computed } from 'vue';
import { vDragged } from '@/ui/dragged';
import { t } from '../../messages';
import { GOLDEN, goldenHeld } from '../../rules/bells';
import { rivalOf, type Side } from '../../rules/field';
import type { Kind } from '../../rules/kinds';
import { statsOf } from '../../rules/ruleSets';
import { cooldownLeft, cooldownOf } from '../../rules/spawning';
import { TICKS_PER_SECOND } from '../../rules/world';
import { TOWER_DRAWINGS } from '../../art/towers';
import TowersDrawing from '../art/TowersDrawing.vue';
import { gilded, UNIT_DRAWINGS } from '../../art/units';
import type { Playback } from '../field/usePlayback';
import TowersCooldown from './TowersCooldown.vue';

const { kind, side, playback } = defineProps<{
  kind: Kind;
  /** Places in the tray count from 0. */
  place: number;
  side: Side;
  playback: Playback;
  isChosen: boolean;
}>();

const LETTERS = ['first', 'second', 'third'] as const;

const { damage, prey, neverStops } = statsOf(playback.world, kind);
const beaten = prey ? UNIT_DRAWINGS[prey] : neverStops && TOWER_DRAWINGS.red;
const golden = computed(() => goldenHeld(playback.world, side, kind));
const ticksLeft = computed(() => cooldownLeft(playback.world, side, kind));
const seconds = computed(() => Math.ceil(ticksLeft.value / TICKS_PER_SECOND));
const shareLeft = (): number =>
  ticksLeft.value && ticksLeft.value / cooldownOf(playback.world, kind);
</script>

<template>
  <button
    v-dragged
    class="relative flex min-w-0 flex-wrap items-center rounded bg-card text-xs"
    type="button"
    data-quick
    :class="[side, { ready: seconds === 0, golden }]"
    :aria-pressed="isChosen"
  >
    <TowersCooldown :share="shareLeft" />
    <TowersDrawing v-if="golden" class="unit" :drawing="gilded(UNIT_DRAWINGS[kind])" />
    <TowersDrawing v-else class="unit" :drawing="UNIT_DRAWINGS[kind]" :side />
    <span class="text grid text-start">
      <strong>
        {{ t(`letters.${LETTERS[place] ?? 'first'}`) }}
        <span class="visually-hidden">{{ t(`kinds.${kind}`) }}</span>
        <span class="name" aria-hidden="true">{{ t(`kinds.${kind}`) }}</span>
      </strong>
      <span class="damage">
        {{ t('damage', { damage: golden ? damage * GOLDEN.damage : damage }) }}
      </span>
      <span v-if="beaten" class="prey flex flex-wrap items-center semibold">
        <span class="verb">{{ t('beats') }}</span>
        <TowersDrawing :drawing="beaten" :side="rivalOf(side)" />
        <span class="visually-hidden">{{ prey ? t(`kinds.${prey}`) : t('towersAsPrey') }}</span>
      </span>
    </span>
    <strong v-if="golden" class="held absolute rounded">
      <span aria-hidden="true">★{{ golden }}</span>
      <span class="visually-hidden">{{ t('golden.held', { count: golden }) }}</span>
    </strong>
    <strong v-else-if="seconds > 0" class="wait">
      <span aria-hidden="true">{{ seconds }}</span>
      <span class="visually-hidden">{{ t('spoken.wait', { count: seconds }) }}</span>
    </strong>
  </button>
</template>

<style scoped>
button {
  --ink: var(--blue);
  min-height: clamp(54px, 9.5cqh, 6.5rem);
  place-content: center;
  gap: 0 var(--space-3xs);
  padding: var(--space-3xs);
  overflow: hidden;
  border: 1.5px solid var(--edge);
  line-height: 1.2;
  isolation: isolate;
}

.opponent {
  --ink: var(--red);
}

[aria-pressed='true'] {
  border-color: var(--ink);
  background: var(--highlight-wash);
  box-shadow: 0 0 0 2px var(--ink);
}

.golden {
  border-color: var(--on-highlight);
  background: linear-gradient(110deg, #fffdf0 20%, #ffd84d 55%, #f0b400) border-box;
  color: var(--on-highlight);
}

.held {
  top: 2px;
  right: 2px;
  padding: 0 var(--space-xs);
  background: var(--on-highlight);
  color: var(--highlight);
  font-size: var(--text-s);
}

/* On a narrow phone the icon shrinks, so that its text stays beside it. */
.unit {
  min-width: 0;
  max-width: var(--tray-icon, clamp(30px, 33cqw - 78px, 56px));
  flex: 1 1 var(--tray-icon, 22px);
  opacity: 0.4;
}

.ready .unit {
  opacity: 1;
  animation: hop 0.4s ease-out;
}

.text {
  max-width: 100%;
}

.text strong {
  font-size: var(--text-larger);
}

.name {
  display: none;
}

.prey {
  gap: 0 var(--space-3xs);
}

.prey svg {
  width: 1.7em;
  margin-bottom: -0.25em;
}

.wait {
  position: absolute;
  top: 1px;
  right: 7px;
  color: var(--ink);
  font-size: var(--text-larger);
}

/* A tray that is turned across a small phone. */
@container (max-width: 18.5rem) and (max-height: 7rem) {
  button {
    --tray-icon: 28px;
    flex-wrap: nowrap;
  }

  .damage,
  .verb {
    display: none;
  }
}

@container screen (min-width: 34rem) and (min-height: 30rem) {
  button {
    gap: 0 var(--space-m);
    font-size: var(--text-m);
  }

  .text {
    min-width: 55%;
  }

  .name {
    display: inline;
    font-size: var(--text-smaller);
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
