<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../../messages';
import type { CellView } from './boardView';

const props = defineProps<CellView & { place: string; isCursor: boolean }>();

const label = computed(() =>
  [
    props.letter,
    props.isDouble && t('board.double'),
    props.mark === 'open' && t('board.open'),
    props.place,
  ]
    .filter(Boolean)
    .join(', '),
);
</script>

<template>
  <div
    class="cell"
    :class="[
      ink,
      mark,
      { double: isDouble, empty: !letter, last: writeOrder !== undefined, cursor: isCursor },
    ]"
    :style="{ '--order': writeOrder }"
    :aria-label="label"
  >
    <span v-if="letter">{{ letter }}</span>
  </div>
</template>

<style scoped>
.cell {
  box-shadow: inset 0 0 0 0.5px var(--rule);
}

.blue {
  background: var(--blue-wash);
  color: var(--blue);
}

.red {
  border-radius: 30%;
  background: var(--red-wash);
  color: var(--red);
  box-shadow: none;
}

.double.empty {
  background: var(--highlight);
  color: var(--on-highlight);
}

.double.empty::before {
  content: '×2';
  font-size: 0.62em;
  font-weight: 600;
}

.double:not(.empty)::before {
  position: absolute;
  inset: 0 0 58% 58%;
  background: #f0b90b;
  clip-path: polygon(0 0, 100% 0, 100% 100%);
  content: '';
}

.last {
  box-shadow: inset 0 0 0 0.07em;
}

.last span {
  animation: write 0.22s calc(var(--order) * 70ms) backwards ease-out;
}

.fits,
.refused,
.fault,
.chosen {
  border-radius: 0.18em;
  outline: max(1.5px, 0.09em) dashed;
  outline-offset: min(-2px, -0.12em);
  box-shadow: none;
}

.fits {
  background: var(--green-wash);
  color: var(--green);
}

.open:not(.double) {
  background: var(--green-wash);
}

.open::after {
  position: absolute;
  inset: 36%;
  border-radius: 50%;
  background: var(--green);
  content: '';
}

.open.double::before {
  visibility: hidden;
}

.refused {
  background: var(--card);
  color: var(--faint);
  outline-style: dotted;
}

.fault.fault.fault {
  background: var(--red);
  color: var(--on-ink);
  outline-style: solid;
}

.chosen {
  outline-color: var(--green);
  outline-style: solid;
}

[role='grid']:focus-visible .cursor {
  z-index: 1;
  outline: 3px solid var(--text);
  outline-offset: -2px;
}

@keyframes write {
  from {
    clip-path: inset(0 100% 0 0);
    scale: 1.5;
  }
  to {
    clip-path: inset(-20%);
  }
}
</style>
