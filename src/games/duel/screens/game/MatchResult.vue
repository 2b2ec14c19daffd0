<script setup lang="ts">
import { t } from '../../messages';
import type { Match } from '../../rules/match';
import { otherSeat, wordsPlayed, type DuelState } from '../../rules/turns';
import ResultPanel from '@/kit/session/ResultPanel.vue';
import { bestMoveText, inkOf, nameOf } from '../wording';
import type { MatchFinale } from './useMatch';

/** The end card. Each player's total is a bar, with a piece for each of their moves. */
defineProps<{ match: Match; state: DuelState; finale: MatchFinale }>();
</script>

<template>
  <ResultPanel :title="finale.title" :ink="finale.ink" :is-celebration="finale.isCelebration">
    <p>{{ t(`result.${finale.ending}`) }}</p>
    <div class="bars" aria-hidden="true">
      <div
        v-for="seat in [match.seat, otherSeat(match.seat)]"
        :key="seat"
        :class="`text-${inkOf(match, seat)}`"
      >
        <p class="total flex justify-between semibold">
          <span>{{ nameOf(match, seat) }}</span>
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
    <p class="faint">{{ bestMoveText(match, state) }}</p>
    <ul
      v-if="match.entries"
      class="plain-list flex w-full flex-wrap text-start"
      :aria-label="t('result.words')"
    >
      <li
        v-for="word in wordsPlayed(state)"
        :key="word"
        :class="{ 'w-full': match.entries[word]?.clue }"
      >
        <strong>{{ match.entries[word]?.spelling ?? word }}</strong>
        {{ match.entries[word]?.clue }}
      </li>
    </ul>
  </ResultPanel>
</template>

<style scoped>
.bars {
  display: none;
  width: min(100%, 22rem);
  gap: var(--space-2xs);
  margin-bottom: var(--space-s);
}

.total {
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

li {
  flex: auto;
  padding: var(--space-2xs);
  border-top: 1px solid var(--rule);
  overflow-wrap: anywhere;
}

li strong {
  margin-inline-end: 0.4em;
  color: var(--blue);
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
