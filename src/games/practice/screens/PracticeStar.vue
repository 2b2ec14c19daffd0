<script setup lang="ts">
/** The teacher's star. It is coloured in for a round with no mistake. */
defineProps<{ isGold: boolean }>();
</script>

<template>
  <svg viewBox="0 0 100 100" :class="{ gold: isGold }" aria-hidden="true">
    <path class="star" pathLength="1" d="M50 7 63 35l31 4-23 22 7 31-28-15-27 16 5-32L6 40l31-5z" />
    <path d="M42 47v4m16-4v4M40 60q10 9 20 0" />
  </svg>
</template>

<style scoped>
svg {
  width: clamp(40px, 22cqh - 56px, 140px);
  fill: none;
  stroke: var(--blue);
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 3.5;
}

.gold {
  stroke: var(--on-highlight);
}

.star {
  fill: var(--highlight-wash);
  stroke-dasharray: 1;
  animation: draw 0.9s ease-out;
}

.gold .star {
  fill: var(--highlight);
}

@keyframes draw {
  from {
    fill: transparent;
    stroke-dashoffset: 1;
  }
}
</style>
