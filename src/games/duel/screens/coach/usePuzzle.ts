import { computed, shallowRef } from 'vue';
import type { Puzzle } from '../../ai/coach/puzzle';
import { t } from '../../messages';
import { endingOf } from '../../rules/ending';
import { attemptAt, beganRight, isSolved, startOf, type Attempt } from '../../rules/puzzle';
import type { Move } from '../../rules/record';
import { duelRules } from '../../rules/turns';
import type { Engine } from '../engine';
import { useComputer } from '../game/useComputer';
import { useTableTalk } from '../game/useTableTalk';
import { useDraft } from '../table/useDraft';
import type { Seating } from '../wording';

/** The endgame is played out against a perfect defence. */
export function usePuzzle(puzzle: Puzzle, engine: Engine, note: (attempt: Attempt) => void) {
  const start = startOf(puzzle);
  const seating: Seating = { opponent: 'expert', seat: start.toMove };
  const state = shallowRef(start);
  const draft = useDraft(() => state.value.position);

  const finale = computed(() => {
    if (!endingOf(state.value.position)) return null;
    const isCelebration = isSolved(puzzle, state.value);
    return { isCelebration, title: t(isCelebration ? 'puzzle.solved' : 'puzzle.failed') };
  });

  function play(move: Move): void {
    const next = duelRules.apply(state.value, move);
    if (!next.ok) return;
    const attempt = attemptAt(puzzle, (state.value = next.value));
    if (attempt) note(attempt);
  }

  function reveal(): void {
    note('shown');
    draft.put(puzzle.solution);
  }

  const computer = useComputer(() => {
    const { toMove, position } = state.value;
    if (toMove === seating.seat || finale.value) return null;
    return (job) => engine.call((worker) => worker.defend(position), job);
  }, play);
  useTableTalk(() => ({ state: state.value, seating, finale: finale.value }));

  return {
    state,
    seating,
    draft,
    computer,
    finale,
    beganRight: computed(() => beganRight(puzzle, state.value)),
    play,
    restart: () => (state.value = start),
    reveal,
  };
}
