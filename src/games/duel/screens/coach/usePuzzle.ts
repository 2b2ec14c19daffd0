import { computed, shallowRef, watch } from 'vue';
import { t as common } from '@/platform/messages';
import type { Answer } from '@/core/lib/answer';
import { useJob } from '@/platform/useJob';
import { logAnswers, readLog } from '@/kit/players/log';
import { notify } from '@/ui/notices';
import {
  attemptAt,
  beganRight,
  isSolved,
  startOf,
  tally,
  type Attempt,
  type Puzzle,
} from '../../rules/puzzle';
import { t } from '../../messages';
import { endingOf } from '../../rules/ending';
import type { Move } from '../../rules/record';
import { duelRules } from '../../rules/turns';
import { useComputer, type Engine } from '../engine';
import { useMoveCommentary, type Seating } from '../wording';
import { useDraft } from '../table/useDraft';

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
  useMoveCommentary(() => ({ state: state.value, seating, finale: finale.value }));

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

/**
 * Says how the puzzle on screen has gone. `logged` names it in the player's log, if it is kept
 * there.
 */
export function useAttempts(puzzle: () => unknown, logged: () => Omit<Answer, 'result'> | null) {
  const earlier = useJob(({ subject }) => readLog('subject', subject), { input: logged });
  const added = shallowRef<readonly Attempt[]>([]);
  watch(puzzle, () => (added.value = []));

  const attempts = computed(() =>
    tally([
      ...(earlier.value ?? []).flatMap(({ step, result }) => (step === 'solve' ? result : [])),
      ...added.value,
    ]),
  );

  async function note(result: Attempt): Promise<void> {
    if (attempts.value.isSolved) return;
    added.value = [...added.value, result];
    const asked = logged();
    const written = asked && (await logAnswers([{ ...asked, result }]));
    if (written?.ok === false) notify(common(`saving.${written.error}`));
  }

  return { attempts, note };
}
