import type { HangmanApi } from '@workers/hangman';
import HangmanWorker from '@workers/hangman?worker';
import { shallowRef, watch, type Ref } from 'vue';
import { useWorker } from '@/platform/useWorker';
import { watcherSignal } from '@/ui/watcherSignal';
import type { Question } from '../../ai/guesser';
import type { HangmanState } from '../../rules/game';
import type { ListHolder } from '../useWordList';

/** `stuck`: every letter has been asked for, so the player has left a place unmarked. */
export type Asking = Question | 'thinking' | 'stuck' | 'no-list' | 'failed';

/** The computer's next letter, worked out afresh whenever the round changes. */
export function useQuestion(
  round: () => { state: HangmanState; listId: string },
  list: ListHolder,
): { asking: Readonly<Ref<Asking>>; retry: () => void } {
  const worker = useWorker<HangmanApi>(HangmanWorker);
  const asking = shallowRef<Asking>('thinking');
  const attempts = shallowRef(0);

  async function think(state: HangmanState, listId: string, signal: AbortSignal): Promise<Asking> {
    const { cells, guesses, misses, alphabet } = state;
    const opened = await list.open(listId, alphabet === 'greek' ? 'el' : 'en');
    if (!opened) return 'no-list';
    const answer = await worker.call(
      async (remote) => {
        if (!(await remote.knows(opened.id))) {
          await remote.learn(
            opened.id,
            opened.entries.map(({ spelling }) => spelling).join('\n'),
            alphabet,
          );
        }
        return remote.ask({ cells, guesses, misses });
      },
      { signal },
    );
    return answer.ok ? (answer.value ?? 'stuck') : 'failed';
  }

  watch(
    [round, attempts],
    async ([{ state, listId }]) => {
      asking.value = 'thinking';
      if (state.status !== 'playing') return;
      const signal = watcherSignal();
      const result = await think(state, listId, signal);
      if (!signal.aborted) asking.value = result;
    },
    { immediate: true },
  );

  return { asking, retry: () => attempts.value++ };
}
