<script setup lang="ts">
import { Check, Film, SlidersHorizontal } from '@lucide/vue';
import { refAutoReset } from '@vueuse/core';
import { computed, watch } from 'vue';
import AppButton from '@/ui/AppButton.vue';
import { t } from '../../messages';
import { t as card } from '../../messages/card';
import type { Side } from '../../rules/field';
import TowersPauseCard from '../arena/TowersPauseCard.vue';
import type { LivePlay } from '../arena/useLivePlay';
import TowersClock from '../field/TowersClock.vue';
import TowersNote from '../field/TowersNote.vue';
import TowersResultCard from '../match/TowersResultCard.vue';
import { useActions } from '../match/useMatch';
import { rematchOf } from '../../rules/choice';
import type { TowersRecord } from '../../rules/record';

/** What one of two people reads, over their own half. */
const { live, side } = defineProps<{
  live: LivePlay;
  side: Side;
  record: TowersRecord;
  note: string;
}>();
const actions = useActions();

const { playback } = live;
const reader = computed(() => t(`pair.sides.${side}`));
const isReady = computed(() => !playback.world.notReady.includes(side));
/** The button stays for a moment after the start, so that a second tap on it spawns nothing. */
const hasJustBegun = refAutoReset(false, 600);
watch(
  () => live.phase,
  (_, before) => (hasJustBegun.value = before === 'waiting'),
);
</script>

<template>
  <div class="end relative grid place-center text-m" :class="side">
    <TowersClock class="clock" :playback :aria-hidden="side === 'opponent'" />
    <TowersResultCard v-if="live.phase === 'over'" :world="playback.world" :side :reader>
      <template #actions>
        <AppButton kind="primary" @click="actions.start(rematchOf(record))">
          {{ t('again') }}
        </AppButton>
        <AppButton :icon="Film" :label="t('replay.title')" @click="actions.watchReplay" />
      </template>
    </TowersResultCard>
    <TowersPauseCard v-else-if="live.phase === 'paused'" :reader @resume="live.togglePause" />
    <div v-else-if="live.phase === 'waiting' || hasJustBegun" class="start grid gap-m">
      <!-- Two fingers at once make no click. -->
      <AppButton
        class="ready"
        :kind="isReady ? 'outline' : 'primary'"
        :icon="isReady ? Check : undefined"
        :aria-pressed="isReady"
        @pointerup="live.getReady(side)"
        @click="live.getReady(side)"
      >
        <span class="visually-hidden">{{ reader }}:</span>
        {{ t(hasJustBegun ? 'pair.go' : isReady ? 'pair.waiting' : 'pair.ready') }}
      </AppButton>
      <AppButton
        :class="{ gone: hasJustBegun }"
        :icon="SlidersHorizontal"
        @click="actions.openOptions"
      >
        {{ card(`${playback.world.mode}-pair`) }}
      </AppButton>
    </div>
    <TowersNote v-else-if="note">{{ note }}</TowersNote>
  </div>
</template>

<style scoped>
.end {
  grid-template: inherit;
  line-height: 1.2;
}

/* Everything at this end is in red ink. */
.opponent {
  --blue: var(--red);
  --blue-wash: var(--red-wash);
}

.clock {
  position: absolute;
  bottom: 4px;
  left: 4px;
}

.clock:not(.rush, .urgent) {
  background: var(--paper);
  color: var(--blue);
}

.end > .note {
  max-width: 65%;
  justify-self: end;
  margin: var(--space-2xs);
}

.start {
  max-width: 92%;
}

.start > * {
  box-shadow: var(--shadow);
  pointer-events: auto;
}

.start > .ready {
  min-height: 64px;
  font: var(--text-xl) var(--font-hand);
  touch-action: none;
}

.gone {
  visibility: hidden;
}
</style>
