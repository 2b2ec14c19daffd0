<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core';
import { useTemplateRef } from 'vue';
import { vDragged } from '@/ui/dragged';
import type { Point } from '../../rules/field';
import type { Ghost } from '../../art/canvas/unitSprites';
import { useRenderer } from './useRenderer';
import type { Playback } from './usePlayback';

/** Draws a game. Attributes and listeners go to the field itself; the slot lies over it. */
defineOptions({ inheritAttrs: false });
const {
  playback,
  ghosts = () => [],
  isShared,
} = defineProps<{
  playback: Playback;
  ghosts?: () => readonly Ghost[];
  /** Two people play on it. At a touch screen they sit at its ends; at a keyboard, side by side. */
  isShared?: boolean;
}>();

const sheet = useTemplateRef('sheet');
const isTouched = useMediaQuery('(pointer: coarse)');
const view = useRenderer(
  sheet,
  playback,
  () => ghosts(),
  () => isShared && isTouched.value,
);

function locate({ clientX, clientY }: PointerEvent): Point | null {
  if (!sheet.value) return null;
  const { left, top, right, bottom } = sheet.value.getBoundingClientRect();
  if (clientX < left || clientX > right || clientY < top || clientY > bottom) return null;
  const { pace } = view.value;
  return view.value.toField({ x: (clientX - left) / pace, y: (clientY - top) / pace });
}

function focus(): void {
  sheet.value?.focus({ preventScroll: true });
}

defineExpose({ view, locate, focus });
</script>

<template>
  <div class="room relative grid min-w-0 min-h-0 place-center">
    <div class="field-box" :class="isShared ? 'shared' : 'own'">
      <div ref="sheet" v-dragged class="sheet" v-bind="$attrs" />
    </div>
    <div class="overlay" :class="{ sideways: view.isSideways }"><slot :view /></div>
  </div>
</template>

<style scoped>
.room {
  container-type: size;
}

/* The field with its margin is 17.8 by 33.8 paces. */
.field-box {
  --shape: calc(17.8 / 33.8);
  position: relative;
  width: min(100cqw, 100cqh * var(--shape));
  aspect-ratio: var(--shape);
  border-radius: 10px;
  box-shadow: 0 0 0 1.5px var(--blue);
}

@container (aspect-ratio > 1) {
  .own {
    --shape: calc(33.8 / 17.8);
  }
}

/* A shared field lies between the two trays. */
@container screen (aspect-ratio > 1) {
  .shared {
    --shape: calc(33.8 / 17.8);
  }
}

.sheet {
  position: absolute;
  inset: 0;
  border-radius: inherit;
  contain: layout size;
  -webkit-user-select: none;
  user-select: none;
}

.sheet > :deep(canvas) {
  display: block;
  width: 100%;
  height: 100%;
  border-radius: inherit;
  /* The canvas is as dense as the screen, and smoothing would double the cost of showing it. */
  image-rendering: pixelated;
}

/* The overlay's two areas lie over the field's two halves. */
.overlay {
  position: absolute;
  inset: 0;
  display: grid;
  grid-template: 'theirs' minmax(0, 1fr) 'ours' minmax(0, 1fr) / minmax(0, 1fr);
  place-items: center;
  pointer-events: none;
}

.sideways {
  grid-template: 'ours theirs' minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
}
</style>
