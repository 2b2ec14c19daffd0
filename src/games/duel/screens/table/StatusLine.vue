<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../../messages';
import type { Match } from '../../rules/match';
import type { DuelState } from '../../rules/turns';
import type { Ghost } from '../board/boardView';
import {
  inkOf,
  meaningOf,
  meaningsOf,
  nameOf,
  placeText,
  refusalText,
  sumText,
  type Seating,
} from '../wording';

const { state, seating, ghost, entries, showsLastTurn } = defineProps<{
  state: DuelState;
  seating: Seating;
  ghost: Ghost | null;
  prompt: string;
  showsLastTurn: boolean;
  entries?: Match['entries'];
}>();

const verdict = computed(() => {
  if (!ghost) return '';
  const { verdict, placement } = ghost;
  return verdict.ok ? sumText(verdict.value) : refusalText(state, placement.word, verdict.error);
});

const lastTurn = computed(() => {
  const turn = state.turns.at(-1);
  if (!turn) return null;
  const name = nameOf(seating, turn.seat);
  const text = turn.scoring ? `${name}: ${sumText(turn.scoring)}` : t('said.passed', { name });
  return { text, ink: inkOf(seating, turn.seat) };
});

const meaning = computed(() => {
  if (ghost) return ghost.verdict.ok ? meaningOf(entries, ghost.placement.word) : '';
  return showsLastTurn ? meaningsOf(entries, state.turns.at(-1)?.scoring) : '';
});
</script>

<template>
  <p v-if="lastTurn && showsLastTurn" class="semibold" :class="`text-${lastTurn.ink}`">
    {{ lastTurn.text }}
  </p>
  <div aria-live="polite" aria-atomic="true" data-testid="status">
    <p v-if="ghost" class="semibold" :class="ghost.verdict.ok ? 'text-green' : 'text-red'">
      <span class="visually-hidden">{{ placeText(ghost.placement) }}.</span>
      {{ verdict }}
    </p>
    <p v-if="meaning" class="meaning">{{ meaning }}</p>
    <p v-if="prompt">{{ prompt }}</p>
  </div>
</template>

<style scoped>
.meaning {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  font-weight: 500;
  -webkit-line-clamp: var(--meaning-lines);
  overflow-wrap: anywhere;
}
</style>
