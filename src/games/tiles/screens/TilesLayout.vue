<script setup lang="ts">
/** The default slot holds a ZoomFrame. `below` is the height that the other slots need, in rem. */
defineProps<{ below: number }>();
</script>

<template>
  <div class="layout grid h-full" :style="{ '--below': `${below}rem` }">
    <div class="tools"><slot name="tools" /></div>
    <div class="log min-h-0"><slot name="log" /></div>
    <slot />
    <div class="status grid items-center"><slot name="status" /></div>
    <div class="panel flex min-h-0 flex-col"><slot name="panel" /></div>
  </div>
</template>

<style scoped>
/* What is only read lies at the top, so that the board and the rack are both near the thumb. */
.layout {
  --board-side: min(100cqw - 8px, max(100cqh - var(--below), 50cqh));
  grid-template:
    'tools tools' auto
    'log log' minmax(0, 1fr)
    'board board' auto
    'status zoom' auto
    'panel panel' auto / minmax(0, 1fr) auto;
  width: min(100%, max(var(--board-side) + 8px, 26rem));
  margin: 0 auto;
}

.layout:not(:has(.log > *)) {
  grid-template-rows: auto 0 auto auto minmax(0, 1fr);
}

.layout :deep(.view:not(.held)) {
  transition: transform 0.18s ease-out;
}

.tools {
  grid-area: tools;
}

.log {
  grid-area: log;
  container: log / size;
}

.status {
  min-height: 3.25rem;
  grid-area: status;
  padding-left: var(--space-s);
  font-size: var(--text-narrow-m);
  line-height: 1.2;
}

.panel {
  grid-area: panel;
  padding: 0 var(--space-2xs) var(--space-xs);
}

@container screen (min-width: 34rem) and (aspect-ratio > 1) {
  .layout {
    --margin: clamp(4px, 100cqh / 20 - 14px, 24px);
    --board-side: min(100cqh - 2 * var(--margin), 100cqw - 324px, 62cqw);
    grid-template:
      'board tools tools' auto
      'board log log' minmax(0, 1fr)
      'board status zoom' auto
      'board panel panel' auto / calc(var(--board-side) + var(--margin)) minmax(0, 1fr) auto;
    width: min(100%, var(--board-side) + 32rem);
    padding: var(--margin) 0;
  }

  .layout:not(:has(.log > *)) {
    grid-template-rows: auto 0 auto minmax(0, 1fr);
  }

  .panel {
    padding-bottom: 0;
  }
}
</style>
