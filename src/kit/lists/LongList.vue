<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, shallowRef, useTemplateRef } from 'vue';
import { clamp, range } from '@/core/lib/numbers';

/** Draws only the rows in view, each `--row-height` high. */
const { count } = defineProps<{ count: number; label: string }>();
defineSlots<{ default(props: { index: number }): unknown }>();

/** Browsers cap an element's height. A longer list scrolls further for each pixel instead. */
const TALLEST_PX = 6_000_000;
const SPARE_ROWS = 8;

const viewport = useTemplateRef<HTMLElement>('viewport');
const { height: viewHeight } = useElementSize(viewport);
const { height: rowHeight } = useElementSize(useTemplateRef('ruler'));
const scrollTop = shallowRef(0);

const view = computed(() => {
  const row = Math.max(1, rowHeight.value);
  const height = Math.min(TALLEST_PX, count * row);
  const room = Math.max(1, height - viewHeight.value);
  const scrolled = clamp(scrollTop.value, 0, room);
  const passed = scrolled + (scrolled / room) * (count * row - height);
  const first = Math.max(0, Math.floor(passed / row) - SPARE_ROWS);
  const shown = Math.min(count - first, Math.ceil(viewHeight.value / row) + 2 * SPARE_ROWS);
  return {
    height: `${height}px`,
    top: `${scrolled - passed + first * row}px`,
    indexes: range(shown).map((offset) => first + offset),
  };
});

defineExpose({ scrollToTop: () => viewport.value?.scrollTo(0, 0) });
</script>

<template>
  <div
    ref="viewport"
    class="viewport"
    role="region"
    tabindex="0"
    :aria-label="label"
    @scroll.passive="scrollTop = viewport?.scrollTop ?? 0"
  >
    <div ref="ruler" class="row ruler" />
    <div class="whole" :style="{ height: view.height }">
      <ul class="plain-list relative" :style="{ top: view.top }">
        <li
          v-for="index in view.indexes"
          :key="index"
          class="row"
          :aria-setsize="count"
          :aria-posinset="index + 1"
        >
          <slot :index="index" />
        </li>
      </ul>
    </div>
  </div>
</template>

<style scoped>
.viewport {
  position: relative;
  overflow: hidden auto;
  outline-offset: -3px;
  overflow-anchor: none;
}

.whole {
  overflow: clip;
}

.row {
  height: var(--row-height, 3rem);
}

.ruler {
  position: absolute;
  width: 1px;
}
</style>
