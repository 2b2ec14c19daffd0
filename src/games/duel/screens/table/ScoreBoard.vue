<script setup lang="ts">
import { otherSeat, type Seat } from '../../rules/turns';
import { inkOf, nameOf, type Seating } from '../wording';

defineProps<{ seating: Seating; totals: readonly [number, number]; toMove: Seat | null }>();
</script>

<template>
  <div class="scores" data-testid="scores">
    <p
      v-for="seat in [seating.seat, otherSeat(seating.seat)]"
      :key="seat"
      :class="inkOf(seating, seat)"
      :aria-current="seat === toMove"
    >
      <span>{{ nameOf(seating, seat) }}</span>
      <strong :key="totals[seat]">{{ totals[seat] }}</strong>
    </p>
  </div>
</template>

<style scoped>
.scores {
  display: flex;
  min-width: 0;
  flex: 1;
  justify-content: center;
  gap: 2px;
}

p {
  display: flex;
  min-width: 0;
  align-items: baseline;
  gap: 5px;
  padding: 0 7px;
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
  font-size: 0.875rem;
  font-weight: 500;
  text-overflow: ellipsis;
  white-space: nowrap;
}

strong {
  font-size: 1.375rem;
  animation: bump 0.4s ease-out;
}

@keyframes bump {
  from {
    scale: 1.5;
  }
}
</style>
