<script setup lang="ts">
import { otherSeat, type DuelState } from '../../rules/turns';
import { inkOf, nameOf, type Seating } from '../wording';

/** Each player's total as a bar, with a piece for each of their moves. */
defineProps<{ state: DuelState; seating: Seating }>();
</script>

<template>
  <div class="bars" aria-hidden="true">
    <div
      v-for="seat in [seating.seat, otherSeat(seating.seat)]"
      :key="seat"
      :style="{ color: `var(--${inkOf(seating, seat)})` }"
    >
      <p class="flex justify-between semibold">
        <span>{{ nameOf(seating, seat) }}</span>
        <strong class="hand text-xl">{{ state.totals[seat] }}</strong>
      </p>
      <div
        class="bar flex gap-3xs"
        :style="{ width: `${(100 * state.totals[seat]) / Math.max(1, ...state.totals)}%` }"
      >
        <span
          v-for="({ scoring }, index) in state.turns.filter(
            (turn) => turn.seat === seat && turn.scoring,
          )"
          :key="index"
          :style="{ flexGrow: scoring?.points }"
        />
      </div>
    </div>
  </div>
</template>

<style scoped>
.bars {
  display: none;
  width: min(100%, 22rem);
  gap: var(--space-2xs);
  margin-bottom: var(--space-s);
}

p {
  align-items: baseline;
}

.bar {
  height: 14px;
  animation: draw 0.9s 0.7s backwards ease-out;
}

.bar span {
  border-radius: 3px;
  background: currentcolor;
}

@container result (min-height: 13rem) {
  .bars {
    display: grid;
  }
}

@keyframes draw {
  from {
    width: 0;
  }
}
</style>
