<script setup lang="ts">
import type { Side } from '../../rules/field';
import { inked, palette, type Drawing } from './drawing';

/** Inside another SVG, `x`, `y`, `width` and `height` place it. */
const { side = 'player' } = defineProps<{ drawing: Drawing; side?: Side }>();
</script>

<template>
  <svg viewBox="-50 -50 100 100" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
    <path
      v-for="(shape, index) in inked(drawing, side, palette)"
      :key="index"
      :d="shape.path"
      :fill="shape.fill ?? 'none'"
      :stroke="shape.line"
      :stroke-width="shape.width"
    />
  </svg>
</template>
