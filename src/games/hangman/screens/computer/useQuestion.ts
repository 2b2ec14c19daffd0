import type { HangmanApi } from '@workers/hangman';
import HangmanWorker from '@workers/hangman?worker';
import { computed } from 'vue';
import { useJob, AT_ONCE } from '@/platform/useJob';
import { useWorker } from '@/platform/useWorker';
import { USUAL_LANGUAGE } from '@/core/words/languages';
import { everydayListId, loadPackedList } from '@/kit/lists/library';
import type { Question } from '../../ai/guesser';
import type { HangmanState } from '../../rules/turns';

/** `stuck`: every letter has been asked for, so the player has left a place unmarked. */
export type Asking = Question | 'thinking' | 'stuck' | 'no-list' | 'failed';

/** The computer's next letter, worked out afresh whenever the round changes. */
export function useQuestion(listId: string, state: () => HangmanState) {
  const worker = useWorker<HangmanApi>(HangmanWorker);
  const list = useJob(async () => {
    const own = await loadPackedList(listId);
    if (own.ok || own.error !== 'missing') return own;
    return loadPackedList(everydayListId(USUAL_LANGUAGE[state().alphabet]));
  }, AT_ONCE);
  const words = computed(
    () => list.value && { packed: list.value.packed, language: list.value.language },
  );

  const question = useJob(
    ({ known, round: { cells, guesses, misses, alphabet } }, job) =>
      worker.call((remote) => remote.ask({ ...known, alphabet }, { cells, guesses, misses }), job),
    {
      input: () =>
        words.value && state().status === 'playing' ? { known: words.value, round: state() } : null,
    },
  );

  const asking = computed((): Asking => {
    if (list.fault) return 'no-list';
    if (question.fault) return 'failed';
    return question.status === 'done' ? (question.value ?? 'stuck') : 'thinking';
  });

  return { list, asking, retry: () => (list.fault ? list : question).retry() };
}
