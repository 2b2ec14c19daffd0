<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../../messages';
import { isRush } from '../../rules/spawning';
import { clockText, secondsLeft } from '../../rules/world';
import { COUNTDOWN_SECONDS } from './useFieldCommentary';
import type { Playback } from './usePlayback';

const { playback } = defineProps<{ playback: Playback }>();

const URGENT_SECONDS = 30;

const seconds = computed(() => secondsLeft(playback.world));
const rush = computed(() => isRush(playback.world));
</script>

<template>
  <p
    class="flex-none text-center"
    role="timer"
    :aria-label="t('clock')"
    :class="{
      rush,
      urgent: seconds <= URGENT_SECONDS,
      beating: playback.isRunning && seconds <= COUNTDOWN_SECONDS,
    }"
  >
    {{ clockText(seconds) }}
  </p>
</template>

<style scoped>
p {
  min-width: 2.7em;
  border-radius: 8px;
  font-size: var(--text-fit-m);
  font-variant-numeric: tabular-nums;
  font-weight: 700;
}

.rush {
  background: var(--highlight);
  color: var(--on-highlight);
}

.urgent {
  background: var(--red);
  color: var(--on-ink);
}

.beating {
  animation: beat 1s ease-out infinite;
}

@keyframes beat {
  10% {
    scale: 1.2;
  }
}
</style>
