<script setup lang="ts">
import { computed } from 'vue';
import { clamp } from '@/core/lib/numbers';
import { alphabetOf } from '@/core/words/alphabet';
import type { Cell } from '../../rules/turns';
import { LONGEST_SECRET } from '../../rules/record';
import { spellOut } from '../speech';

/** With `answer`, the letters that were never found are filled in. */
const { cells, answer } = defineProps<{ cells: readonly Cell[]; answer?: string | null }>();

const FEWEST_COLUMNS = 6;
/** A phrase up to this long stays on one line. */
const SHORT_PHRASE = 11;

/** The places of the cells, in runs after which a line may break. */
const runs = computed(() => {
  const text = cells.map((cell) => cell ?? '*').join('');
  return Array.from(text.matchAll(/[^ -]+-*|-+/g), ({ 0: run, index }) =>
    Array.from(run, (_, offset) => index + offset),
  );
});
const columns = computed(() => {
  const lengths = runs.value.map((run) => run.length);
  const wanted = Math.max(Math.min(cells.length, SHORT_PHRASE), cells.length / 2, ...lengths);
  return clamp(wanted, FEWEST_COLUMNS, LONGEST_SECRET);
});

function kindOf(cell: Cell | undefined): string {
  if (!cell) return answer ? 'missed' : 'hidden';
  return alphabetOf(cell) ? 'found' : 'mark';
}
</script>

<template>
  <div class="word" role="img" :aria-label="spellOut(answer?.split('') ?? cells)">
    <div class="runs hand" :style="{ '--columns': columns, '--length': cells.length }">
      <span
        v-for="run in runs"
        :key="run[0]"
        class="run"
        :class="{ joined: cells[(run.at(-1) ?? 0) + 1] !== ' ' }"
      >
        <span v-for="place in run" :key="place" class="cell" :class="kindOf(cells[place])">
          <span :key="kindOf(cells[place])">{{ cells[place] ?? answer?.[place] ?? '*' }}</span>
        </span>
      </span>
    </div>
  </div>
</template>

<style scoped>
.word {
  container-type: inline-size;
}

.runs,
.run {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
}

.runs {
  --cell: min(var(--room, 99cqw / var(--columns)), max(30px, 7.5cqh), 64px);
  color: var(--blue);
  font-size: calc(var(--cell) * 0.92);
}

.run:not(.joined) {
  margin-right: calc(var(--cell) * 0.8);
}

.cell {
  display: grid;
  width: calc(var(--cell) * 0.86);
  justify-content: center;
  margin: 0 calc(var(--cell) * 0.07) 3px;
  border-bottom: 2px solid var(--blue);
}

.mark {
  border-color: transparent;
}

.hidden {
  color: var(--faint);
}

.missed {
  border-bottom: 2px dotted;
  color: var(--red);
}

:is(.found, .missed) span {
  animation: write 0.3s ease-out;
}

/* Height is what landscape lacks: a phrase takes two lines at most. */
@container screen (aspect-ratio > 1) {
  .runs {
    --room: min(99cqw / var(--columns), 140cqw / var(--length));
  }
}

@keyframes write {
  from {
    scale: 1.7;
    opacity: 0;
  }
}
</style>
