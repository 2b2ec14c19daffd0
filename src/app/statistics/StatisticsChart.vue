<script setup lang="ts">
import { computed } from 'vue';
import { t } from './messages';
import type { Outcome } from '@/core/lib/game';
import { histogramOf, RESULTS, type Histogram } from './figures';
import StatisticsBar from './StatisticsBar.vue';

const { outcomes, hasResults } = defineProps<{
  outcomes: readonly Outcome[];
  label: string;
  hasResults: boolean;
}>();

const chart = computed(() => histogramOf(outcomes));
const tallest = computed(() => Math.max(...chart.value.bars.map(({ games }) => games)));

function describe({ from, games, tally }: Histogram['bars'][number]): string {
  const { step } = chart.value;
  const results = RESULTS.filter((result) => hasResults && tally[result] > 0);
  const counts = results.map((result) => t(`result.${result}`, { count: tally[result] }));
  const span = step === 1 ? from : `${from}–${from + step - 1}`;
  return [`${span}: ${t('games', { count: games })}`, ...counts].join('. ');
}
</script>

<template>
  <figure class="text-center">
    <div class="bars flex nowrap">
      <div v-for="bar in chart.bars" :key="bar.from" role="img" :aria-label="describe(bar)">
        <b>{{ bar.games || '' }}</b>
        <StatisticsBar
          class="column"
          :tally="bar.tally"
          :style="{ '--share': bar.games / tallest }"
        />
        <span class="from">{{ bar.from }}</span>
      </div>
    </div>
    <figcaption class="faint">
      {{ chart.step === 1 ? label : t('inSteps', { figure: label, step: chart.step }) }}
    </figcaption>
  </figure>
</template>

<style scoped>
.bars {
  align-items: end;
  font-size: var(--text-narrow-s);
}

.bars > div {
  display: grid;
  min-width: 0;
  flex: 1;
}

.bars .column {
  height: calc(var(--share) * 72px);
  flex-direction: column-reverse;
  margin: 0 12%;
  border-radius: 4px 4px 0 0;
}

.from {
  border-top: 1.5px solid var(--edge);
  color: var(--faint);
}
</style>
