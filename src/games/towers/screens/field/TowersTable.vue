<script setup lang="ts">
import TowersScore from './TowersScore.vue';
import type { Playback } from './usePlayback';

/** Lays out the field, the controls and the score for a phone either way up, and for a desktop. */
defineProps<{ playback: Playback }>();
</script>

<template>
  <div class="table grid min-h-0 flex-1 gap-xs">
    <TowersScore class="score" :playback="playback" />
    <div class="middle grid"><slot /></div>
    <div class="controls grid"><slot name="controls" /></div>
  </div>
</template>

<style scoped>
.table {
  grid-template: 'field' minmax(340px, 1fr) 'controls' auto / minmax(0, 1fr);
  padding: var(--space-2xs) var(--space-xs) var(--space-xs);
}

.middle {
  grid-area: field;
}

.controls {
  width: min(100%, 42rem);
  grid-area: controls;
  justify-self: center;
}

/* Where there is no room for the score, a screen reader still finds it. */
.score {
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
}

@container screen (aspect-ratio > 1) {
  .table {
    --tray-flow: row;
    --tray-icon: clamp(36px, 14cqh, 96px);
    grid-template: 'controls field' minmax(0, 1fr) / clamp(7rem, 16cqw, 9rem) minmax(0, 1fr);
  }
}

@container screen (aspect-ratio > 1) and (min-height: 30rem) {
  .table {
    --flank: minmax(0, 19rem);
    grid-template: 'score field controls' minmax(0, 1fr) / var(--flank) 52cqh var(--flank);
    justify-content: center;
    gap: clamp(12px, 3cqw, 40px);
    padding: var(--space-m);
  }

  .score {
    position: static;
    width: auto;
    height: auto;
    grid-area: score;
    clip-path: none;
  }

  .controls {
    align-self: end;
  }
}
</style>
