<script setup lang="ts">
import { ChevronDown } from '@lucide/vue';
import { computed } from 'vue';
import { formatNumber } from '@/platform/i18n';
import { t } from './messages';
import type { StatisticsCategory } from '@/kit/session/gameCard';
import type { Outcome } from '@/core/lib/game';
import { RESULTS, tallyOf } from './figures';
import StatisticsBar from './StatisticsBar.vue';
import StatisticsChart from './StatisticsChart.vue';
import StatisticsSpread from './StatisticsSpread.vue';

const { category, outcomes } = defineProps<{
  category: StatisticsCategory;
  outcomes: readonly Outcome[];
  figureLabel: string;
}>();

const tally = computed(() => tallyOf(outcomes));
const results = computed(() => RESULTS.filter((result) => result !== 'drawn' || tally.value.drawn));
const rate = computed(() => formatNumber(tally.value.won / outcomes.length, { style: 'percent' }));

function countText(result: Outcome['result']): string {
  const count = tally.value[result];
  const side = { won: category.sides?.[0], lost: category.sides?.[1], drawn: undefined }[result];
  return side ? t('sideWins', { side, count }) : t(`result.${result}`, { count });
}
</script>

<template>
  <details>
    <summary>
      <strong>{{ category.label }}</strong>
      <ChevronDown class="chevron" aria-hidden="true" />
      <span class="faint">
        {{ t('games', { count: outcomes.length }) }}
        <template v-if="!category.hasNoWinner">
          ·
          {{
            category.sides
              ? t('sideRate', { side: category.sides[0], rate })
              : t('winRate', { rate })
          }}
        </template>
      </span>
      <StatisticsBar v-if="!category.hasNoWinner" class="share" :tally="tally" />
    </summary>
    <div class="stack gap-s text-s">
      <ul v-if="!category.hasNoWinner" class="plain-list">
        <li v-for="result in results" :key="result">
          <StatisticsBar class="swatch" :tally="{ [result]: 1 }" />
          {{ countText(result) }}
        </li>
      </ul>
      <StatisticsChart
        :outcomes="outcomes"
        :label="figureLabel"
        :has-results="!category.hasNoWinner"
      />
      <StatisticsSpread
        :outcomes="outcomes"
        :label="figureLabel"
        :has-results="!category.hasNoWinner"
      />
    </div>
  </details>
</template>

<style scoped>
details {
  border-top: 1px solid var(--rule);
}

summary {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  padding: var(--space-s) var(--space-m);
  cursor: pointer;
}

summary::-webkit-details-marker {
  display: none;
}

.chevron {
  grid-area: 1 / 2 / 3;
  align-self: center;
  color: var(--blue);
}

[open] .chevron {
  rotate: 180deg;
}

.share {
  height: 10px;
  grid-column: span 2;
  margin-top: var(--space-xs);
}

.stack {
  padding: 0 var(--space-m) var(--space-m);
}

ul,
li {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-3xs) var(--space-m);
}

li {
  gap: var(--space-2xs);
}

.swatch {
  width: 14px;
  height: 14px;
}
</style>
