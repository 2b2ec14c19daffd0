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
      <p>
        <span>{{ nameOf(seating, seat) }}</span>
        <strong class="hand">{{ state.totals[seat] }}</strong>
      </p>
      <div
        class="bar"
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
  gap: 4px;
  margin-bottom: 8px;
}

p {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  font-weight: 600;
}

strong {
  font-size: 1.375rem;
}

.bar {
  display: flex;
  height: 14px;
  gap: 2px;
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
