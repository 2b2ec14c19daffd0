<script setup lang="ts">
import { theme } from '@/ui/theme';
import type { Side } from '../../rules/field';
import { inked, PALETTES, type Drawing } from '../../art/drawing';

/** Inside another SVG, `x`, `y`, `width` and `height` place it. */
const { side = 'player' } = defineProps<{ drawing: Drawing; side?: Side }>();
</script>

<template>
  <svg viewBox="-50 -50 100 100" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
    <path
      v-for="(shape, index) in inked(drawing, side, PALETTES[theme])"
      :key="index"
      :d="shape.path"
      :fill="shape.fill ?? 'none'"
      :stroke="shape.line"
      :stroke-width="shape.width"
    />
  </svg>
</template>
