<script setup lang="ts">
type Seat = 0 | 1;

/** The scores of two sides. That of this device's player, `seat`, comes first and is blue. */
defineProps<{
  seat: Seat;
  nameOf: (seat: Seat) => string;
  totals: readonly [number, number];
  toMove: Seat | null;
}>();
</script>

<template>
  <div class="flex min-w-0 flex-1 justify-center gap-3xs" data-testid="scores">
    <p
      v-for="side in seat === 0 ? ([0, 1] as const) : ([1, 0] as const)"
      :key="side"
      class="flex min-w-0 gap-2xs"
      :class="side === seat ? 'blue' : 'red'"
      :aria-current="side === toMove"
    >
      <span class="text-s nowrap">{{ nameOf(side) }}</span>
      <strong :key="totals[side]">{{ totals[side] }}</strong>
    </p>
  </div>
</template>

<style scoped>
p {
  align-items: baseline;
  padding: 0 var(--space-xs);
  border-bottom: 3px solid transparent;
  border-radius: 8px 8px 2px 2px;
}

p[aria-current='true'] {
  border-color: currentcolor;
  background: var(--highlight-wash);
}

.blue {
  flex: none;
  color: var(--blue);
}

.red {
  flex-direction: row-reverse;
  color: var(--red);
}

span {
  overflow: hidden;
  font-weight: 500;
  text-overflow: ellipsis;
}

strong {
  font-size: var(--text-xl);
  animation: bump 0.4s ease-out;
}

@keyframes bump {
  from {
    scale: 1.5;
  }
}
</style>
