<script setup lang="ts">
import { useCommentary } from '@/kit/session/useCommentary';
import { useFrameLate } from '@/ui/useFrameLate';
import { isOver, type HangmanState } from '../../rules/turns';
import HangmanDrawing from './HangmanDrawing.vue';
import HangmanWord from './HangmanWord.vue';
import { cueFor, describeMisses, spellOut, type Remark } from '../speech';

/** The page that every way of playing shares. `spelling` is shown once the round is over. */
const { state, remark, spelling } = defineProps<{
  state: HangmanState;
  remark: Remark;
  spelling?: string;
}>();
defineSlots<Record<'top' | 'word' | 'note' | 'default', () => unknown>>();

function words(): string {
  if (state.status === 'setting') return remark.text;
  const word = isOver(state) && spelling ? spelling : spellOut(state.cells);
  return `${remark.text}\n${word}\n${describeMisses(state)}`;
}

/** The drawing and the remark fade in, so showing them a frame late is not noticed. */
const inked = useFrameLate(() => ({ state, remark }));

useCommentary({ moves: () => state.guesses.length, words, cue: () => cueFor(state) });
</script>

<template>
  <div class="page grid flex-none text-center">
    <div class="top"><slot name="top" /></div>
    <div class="drawing">
      <HangmanDrawing :misses="inked.state.misses" :is-saved="inked.state.status === 'solved'" />
    </div>
    <div class="word">
      <slot name="word">
        <HangmanWord :cells="state.cells" :answer="isOver(state) ? state.secret : null" />
      </slot>
    </div>
    <div class="words">
      <p :key="inked.state.guesses.length" class="remark hand" :class="inked.remark.tone">
        {{ inked.remark.text }}
      </p>
      <slot name="note" />
    </div>
    <div class="controls"><slot /></div>
  </div>
</template>

<style scoped>
.page {
  --key-height: clamp(44px, 7.8cqh, 68px);
  width: min(100%, 36rem);
  min-height: min(100%, 60rem);
  grid-template:
    'top' auto
    'drawing' minmax(64px, 1fr)
    'word' auto
    'words' auto
    'controls' auto / minmax(0, 1fr);
  gap: clamp(2px, 2cqh - 7px, 14px) 0;
  margin: auto;
  padding: var(--space-2xs) var(--space-2xs) var(--space-xs);
}

.top {
  grid-area: top;
}

.drawing {
  position: relative;
  grid-area: drawing;
}

.drawing > svg {
  position: absolute;
  inset: 0;
}

.word {
  grid-area: word;
}

.words {
  display: grid;
  grid-area: words;
  grid-template-columns: minmax(0, 1fr);
  justify-items: center;
  padding: 0 var(--space-xs);
}

.remark {
  color: var(--blue);
  font-size: var(--text-fit-l);
  text-wrap: balance;
  animation: appear 0.3s;
}

.good {
  color: var(--green);
}

.bad {
  color: var(--red);
}

.controls {
  display: grid;
  grid-area: controls;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
}

@container screen (min-width: 34rem) and (aspect-ratio > 1) {
  .page {
    --key-height: clamp(44px, 13cqh, 76px);
    width: min(100%, 68rem);
    min-height: min(100%, 40rem);
    grid-template:
      'top controls' auto
      'drawing controls' minmax(56px, 1fr)
      'words controls' auto
      'word word' auto / minmax(0, 1fr) minmax(310px, 1fr);
    column-gap: var(--space-s);
  }
}
</style>
