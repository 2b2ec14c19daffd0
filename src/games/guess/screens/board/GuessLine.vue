<script setup lang="ts">
import type { Step } from '../../rules/turns';
import { sizeOf, type Range } from '../../rules/levels';

const { range } = defineProps<{
  range: Range;
  possible: Range;
  steps: readonly Step[];
  /** A slim line has no numbers, so that it fits a row of a table. */
  slim?: boolean;
}>();

/** The band is at least this share of the line, so that the last few numbers still show. */
const THINNEST = 0.015;

/** Each number owns an equal stretch of the line. */
const percent = (numbers: number): string => `${(100 * numbers) / sizeOf(range)}%`;
</script>

<template>
  <div class="line relative flex-none" :class="{ slim }" aria-hidden="true">
    <span
      v-if="sizeOf(possible) > 0"
      class="band"
      :style="{
        translate: percent(possible.low - range.low),
        scale: `${Math.max(THINNEST, sizeOf(possible) / sizeOf(range))} 1`,
      }"
    />
    <span class="rule" />
    <span
      v-for="({ guess }, index) in steps"
      :key="index"
      class="tick"
      :style="{ left: percent(guess - range.low + 0.5) }"
    >
      <b v-if="!slim && index === steps.length - 1" class="absolute text-red nowrap">{{ guess }}</b>
    </span>
    <span v-if="!slim" class="ends flex justify-between text-blue semibold">
      <span>{{ range.low }}</span>
      <span>{{ range.high }}</span>
    </span>
  </div>
</template>

<style scoped>
.line {
  height: clamp(18px, 4.5cqh, 34px);
  margin: 1.25rem var(--space-m);
}

.slim {
  height: 14px;
  margin: 0;
}

.line > span {
  position: absolute;
}

.band {
  inset: 0;
  background: color-mix(in srgb, var(--highlight) 30%, var(--highlight-wash));
  box-shadow: 0 0 0 1.5px var(--highlight);
  transform-origin: left;
  transition:
    translate 0.4s,
    scale 0.4s;
}

.rule {
  inset: calc(50% - 1px) 0;
  background: var(--blue);
}

.slim .rule {
  opacity: 0.35;
}

.tick {
  inset-block: -2px;
  width: 2px;
  translate: -1px;
  background: var(--red);
}

b {
  bottom: 100%;
  translate: -50%;
  line-height: 1.1;
}

.ends {
  inset: 100% -6px auto;
}
</style>
