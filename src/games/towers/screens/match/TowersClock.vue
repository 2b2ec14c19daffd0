<script setup lang="ts">
import { t } from '../../messages';
import { COUNTDOWN_SECONDS } from '../field/useCommentary';
import { clockText } from '../../rules/world';

defineProps<{ seconds: number; isRunning: boolean }>();

const URGENT_SECONDS = 30;
</script>

<template>
  <p
    role="timer"
    :aria-label="t('clock')"
    :class="{
      urgent: seconds <= URGENT_SECONDS,
      beating: isRunning && seconds <= COUNTDOWN_SECONDS,
    }"
  >
    {{ clockText(seconds) }}
  </p>
</template>

<style scoped>
p {
  min-width: 2.7em;
  flex: none;
  border-radius: 8px;
  font-size: min(1.375rem, 9vw);
  font-variant-numeric: tabular-nums;
  font-weight: 700;
  text-align: center;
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
