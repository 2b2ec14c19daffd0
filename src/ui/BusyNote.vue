<script setup lang="ts">
defineProps<{ label: string }>();
</script>

<template>
  <div class="busy grid gap-s" role="status">
    <svg viewBox="0 0 96 24" width="96" aria-hidden="true">
      <path d="M4 16q8-18 12-4t12-2 12 2 12-2 12 2 12-2 16 2" pathLength="1" />
    </svg>
    <p class="faint">{{ label }}</p>
    <slot />
  </div>
</template>

<style scoped>
.busy {
  justify-items: center;
  margin: auto;
  padding: var(--space-xl);
  /* Quick work should not flash a message. */
  animation: appear 0.2s 0.25s backwards;
}

path {
  fill: none;
  stroke: var(--blue);
  stroke-dasharray: 1;
  stroke-linecap: round;
  stroke-width: 2.5;
  animation: scribble 1.6s linear infinite;
}

@keyframes scribble {
  from {
    stroke-dashoffset: 1;
  }
  to {
    stroke-dashoffset: -1;
  }
}
</style>
