<script setup lang="ts">
import { STICKERS, type StickerName } from './drawings';

/** A die-cut sticker. One that is yet to be earned shows only its outline. */
defineProps<{ name: StickerName; isHidden?: boolean; isGolden?: boolean }>();
</script>

<template>
  <svg viewBox="-56 -56 112 112" :class="{ hidden: isHidden, golden: isGolden }" aria-hidden="true">
    <g class="rim">
      <path
        v-for="shape in STICKERS[name]"
        :key="shape.d"
        :d="shape.d"
        :fill="shape.fill === 'none' ? 'none' : 'currentColor'"
        :stroke-width="shape['stroke-width'] + (isHidden ? 3 : 10)"
      />
    </g>
    <text v-if="isHidden" y="16" text-anchor="middle" font-size="40">?</text>
    <path v-for="shape in STICKERS[name]" v-else :key="shape.d" v-bind="shape" />
  </svg>
</template>

<style scoped>
svg {
  color: white;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.golden {
  color: gold;
}

.hidden {
  color: var(--edge);
}

.rim {
  stroke: currentColor;
}

svg:not(.hidden) {
  filter: drop-shadow(0 1px 1.5px rgb(0 0 0 / 0.4));
}

text {
  fill: var(--paper);
  font-family: var(--font-hand);
}
</style>
