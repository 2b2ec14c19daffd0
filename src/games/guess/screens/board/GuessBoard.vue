<script setup lang="ts">
import { computed, watch } from 'vue';
import { useCommentary } from '@/kit/session/useCommentary';
import { CUES, playCue } from '@/ui/cues';
import { announce } from '@/ui/notices';
import { halvingSteps, isOver, type GuessState } from '../../rules/turns';
import GuessFunnel from './GuessFunnel.vue';
import GuessLine from './GuessLine.vue';
import GuessTries from './GuessTries.vue';
import { cueFor, describeTries, refusalOf, remarkOn, type Remark } from '../remarks';
import { t } from '../../messages';
import { enoughTries } from '../../rules/levels';

const { state, refusals } = defineProps<{ state: GuessState; refusals: number }>();

const remark = computed(() => (refusals > 0 ? refusalOf(state.limits) : remarkOn(state)));
const spoken = ({ headline, detail }: Remark): string =>
  `${headline}\n${detail}\n${describeTries(state)}`;

useCommentary({
  moves: () => state.steps.length,
  words: () => spoken(remarkOn(state)),
  cue: () => cueFor(state),
});
watch(
  () => refusals,
  () => {
    if (refusals === 0) return;
    playCue(CUES.bad);
    announce(spoken(remark.value));
  },
);
</script>

<template>
  <div class="board grid flex-none">
    <div class="page flex min-h-0 flex-col gap-2xs text-center">
      <div :key="state.steps.length + remark.headline" class="remark" :class="remark.tone">
        <p class="hand" :class="{ long: remark.headline.length > 18 }">{{ remark.headline }}</p>
        <p>{{ remark.detail }}</p>
      </div>
      <template v-if="isOver(state) && state.secret !== null">
        <p class="faint">{{ describeTries(state) }}</p>
        <section
          class="halving outlined-card relative grid scroll-y"
          tabindex="0"
          :aria-label="t('halving.title')"
        >
          <GuessFunnel :title="t('halving.you')" :range="state.limits" :steps="state.steps" />
          <GuessFunnel
            :title="t('halving.halving')"
            :range="state.limits"
            :steps="halvingSteps(state.limits, state.secret)"
          />
          <p class="faint">{{ t('halving.lesson', { count: enoughTries(state.limits) }) }}</p>
        </section>
      </template>
      <template v-else>
        <GuessLine :range="state.limits" :possible="state.possible" :steps="state.steps" />
        <GuessTries :state="state" />
      </template>
    </div>
    <div class="controls"><slot /></div>
  </div>
</template>

<style scoped>
.board {
  width: min(100%, 34rem);
  height: min(100%, 56rem);
  min-height: 31rem;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: var(--space-s) 20px;
  margin: auto;
  padding: var(--space-s) var(--space-m) var(--space-s);
}

.page {
  justify-content: space-evenly;
}

.remark {
  display: grid;
  min-height: clamp(3.75rem, 13cqh, 6rem);
  flex: none;
  align-content: center;
  text-wrap: balance;
  animation: write 0.25s ease-out;
}

.hand {
  color: var(--ink, var(--blue));
  font-size: var(--text-fit-xl);
}

.long {
  font-size: var(--text-fit-l);
}

.good {
  --ink: var(--green);
}

.bad {
  --ink: var(--red);
}

.halving {
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-s) var(--space-l);
  padding: var(--space-s) var(--space-m);
}

.halving > p {
  grid-column: span 2;
}

.controls {
  align-self: center;
}

@container screen (aspect-ratio > 1) {
  .board {
    width: min(100%, 60rem);
    height: min(100%, 34rem);
    min-height: 16.5rem;
    grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
  }
}

@keyframes write {
  from {
    scale: 0.85;
    opacity: 0;
  }
}
</style>
