<script setup lang="ts">
import { otherSeat, type Seat } from '../../rules/turns';
import { inkOf, nameOf, type Seating } from '../wording';

defineProps<{ seating: Seating; totals: readonly [number, number]; toMove: Seat | null }>();
</script>

<template>
  <div class="flex min-w-0 flex-1 justify-center gap-3xs" data-testid="scores">
    <p
      v-for="seat in [seating.seat, otherSeat(seating.seat)]"
      :key="seat"
      class="flex min-w-0 gap-2xs"
      :class="inkOf(seating, seat)"
      :aria-current="seat === toMove"
    >
      <span class="text-s nowrap">{{ nameOf(seating, seat) }}</span>
      <strong :key="totals[seat]">{{ totals[seat] }}</strong>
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
