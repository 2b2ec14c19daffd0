import { computed, shallowRef, type ComputedRef, type Ref } from 'vue';
import { t } from '../../messages';
import type { Puzzle } from '../../ai/coach/puzzle';
import { duelRules, lastStateOf, leaderOf, type DuelState } from '../../rules/game';
import type { Move } from '../../rules/record';
import { endingOf } from '../ending';
import type { Engine } from '../engine';
import { useCommentary, type Finale } from '../game/useCommentary';
import { useComputer, type Computer } from '../game/useComputer';
import { useDraft, type Draft } from '../table/useDraft';
import type { Seating } from '../wording';
import type { Attempts } from './daily';

export interface PuzzlePlay {
  readonly state: Readonly<Ref<DuelState>>;
  readonly seating: Seating;
  readonly draft: Draft;
  readonly computer: Computer;
  readonly finale: ComputedRef<Finale | null>;
  /** Null until the first move is made. */
  readonly beganRight: ComputedRef<boolean | null>;
  readonly play: (move: Move) => void;
  readonly restart: () => void;
  readonly reveal: () => void;
}

/** The puzzle's position, with the totals moved apart or together to the gap that it asks for. */
function startOf({ record, lead }: Puzzle): DuelState {
  const state = lastStateOf(record);
  const lower = Math.min(...state.totals);
  const [mover, other] = [lower + Math.max(0, lead), lower + Math.max(0, -lead)];
  return { ...state, totals: state.toMove === 0 ? [mover, other] : [other, mover] };
}

/** The endgame is played out against a perfect defence. */
export function usePuzzle(puzzle: Puzzle, engine: Engine, attempts: Ref<Attempts>): PuzzlePlay {
  const start = startOf(puzzle);
  const seating: Seating = { opponent: 'expert', seat: start.toMove };
  const state = shallowRef(start);
  const draft = useDraft(() => state.value.position);

  const finale = computed(() => {
    if (!endingOf(state.value.position)) return null;
    const isCelebration = leaderOf(state.value) === seating.seat;
    return { isCelebration, title: t(isCelebration ? 'puzzle.solved' : 'puzzle.failed') };
  });

  const beganRight = computed(() => {
    const first = state.value.turns[start.turns.length]?.move;
    if (first === undefined) return null;
    return (
      first !== 'pass' &&
      (['word', 'row', 'col', 'dir'] as const).every((key) => first[key] === puzzle.solution[key])
    );
  });

  function note(changes: Partial<Attempts>): void {
    if (!attempts.value.isSolved) attempts.value = { ...attempts.value, ...changes };
  }

  const noteFailure = (): void => note({ failures: attempts.value.failures + 1 });

  function play(move: Move): void {
    const next = duelRules.apply(state.value, move);
    if (!next.ok) return;
    const isFirst = state.value === start;
    state.value = next.value;
    // A wrong first move counts at once, so that starting again does not hide it.
    if (finale.value?.isCelebration) note({ isSolved: true });
    else if (isFirst ? !beganRight.value : finale.value && beganRight.value) noteFailure();
  }

  function reveal(): void {
    note({ sawAnswer: true });
    draft.put(puzzle.solution);
  }

  const computer = useComputer(
    () => state.value,
    ({ toMove, position }) =>
      toMove === seating.seat || finale.value
        ? null
        : (signal) => engine.call((worker) => worker.defend(position), { signal }),
    play,
  );
  useCommentary(
    () => state.value,
    () => seating,
    () => finale.value,
  );

  return {
    state,
    seating,
    draft,
    computer,
    finale,
    beganRight,
    play,
    restart: () => (state.value = start),
    reveal,
  };
}
