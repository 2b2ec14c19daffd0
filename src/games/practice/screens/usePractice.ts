import type { PracticeApi } from '@workers/practice';
import PracticeWorker from '@workers/practice?worker';
import { useRouter } from 'vue-router';
import { language } from '@/platform/i18n';
import { fail, ok, type Result } from '@/core/lib/result';
import { firstThemeId } from '@/kit/lists/builtInLists';
import { editionOf } from '@/kit/lists/editions';
import { loadPackedList } from '@/kit/lists/library';
import { readMemory } from '@/kit/progress/digest';
import { freshSeed } from '@/platform/entropy';
import { dayOf } from '@/platform/today';
import { useJob, type JobContext } from '@/platform/useJob';
import { useWorker } from '@/platform/useWorker';
import { useTurns } from '@/kit/session/useTurns';
import { practiceGame } from '../game';
import type { PracticeRecord } from '../rules/record';
import { mistakesRound } from '../rules/round';
import { currentListId, makeCurrent } from '@/kit/lists/currentList';
import { latestTest } from './test/latestTest';

export type DealFault = 'missing' | 'empty' | 'tooLong' | 'failed';

interface DealRequest {
  /** The player's current list, if none is named. */
  readonly listId?: string;
  /** A round in progress. It goes on, unless its list has been corrected since. */
  readonly open?: PracticeRecord;
  /** A test in place of a round. The latest is new too, if there has been none. */
  readonly test?: 'latest' | 'new';
}

/**
 * Runs the screen: which round is on it, and how the next is dealt. A round is replaced without a
 * question, since each answer is in the log already and its word resumes at the same step. A test
 * stays open beside whatever comes after it.
 */
export function usePractice() {
  const router = useRouter();
  const worker = useWorker<PracticeApi>(PracticeWorker);
  const game = useTurns(practiceGame, {
    onArrive({ list, game: named, mode }) {
      const round = game.current;
      const isAsked = !list || list === round?.record.list.id;
      if (mode === 'test') void dealing.run({ listId: list, test: 'latest' });
      else if (round && isAsked && game.isOpen && !round.record.test) {
        void dealing.run({ listId: round.record.list.id, open: round.record });
      } else if (list || !round || round.id !== named) void dealing.run({ listId: list });
    },
  });
  const dealing = useJob(dealRound, {
    onDone(record, { open }) {
      const keepCurrent = game.isOpen && !!game.current?.record.test;
      if (record && record !== open) game.begin(record, { keepCurrent });
    },
  });

  /** Null if a test that was there already has been opened. */
  async function dealRound(
    { listId, open, test }: DealRequest,
    { signal }: JobContext,
  ): Promise<Result<PracticeRecord | null, DealFault>> {
    const id = listId ?? (await currentListId()) ?? firstThemeId(language.value);
    const taken = test === 'latest' ? await latestTest(id) : ok(undefined);
    if (!taken.ok) return fail('failed');
    if (taken.value && !signal.aborted) {
      await router.replace({ query: { game: taken.value } });
      return ok(null);
    }
    const loaded = await loadPackedList(id);
    if (open && (!loaded.ok || editionOf(loaded.value) === open.list.edition)) return ok(open);
    if (!loaded.ok) return fail(loaded.error === 'missing' ? 'missing' : 'failed');
    const { name, packed, identity } = loaded.value;
    if (!packed) return fail('empty');
    const words = { packed, language: loaded.value.language };
    const memory = await readMemory();
    if (!memory.ok) return fail('failed');
    const dealt = await worker.call(
      async (remote) =>
        test
          ? remote.dealTest(words, freshSeed())
          : remote.deal(words, memory.value, dayOf(Date.now()), freshSeed()),
      { signal, timeoutMs: 60_000 },
    );
    if (!dealt.ok) return fail('failed');
    if (!dealt.value) return fail('tooLong');
    const list = { id, name, edition: editionOf(loaded.value) };
    return ok({ list, test: test && { identity, time: Date.now() }, ...dealt.value, moves: [] });
  }

  function answer(text: string): void {
    const record = game.current?.record;
    if (record?.test && game.current?.state.queue.length === 1)
      game.amend({ test: { ...record.test, time: Date.now() } });
    // Looking into a list does not make it the current one. Answering does.
    if (game.play(text) && record?.moves.length === 0) makeCurrent(record.list.id);
  }

  function redoMistakes(): void {
    if (game.current) game.begin(mistakesRound(game.current.record, game.current.state));
  }

  const practise = (listId: string): void => void dealing.run({ listId });

  const takeTest = (test: 'latest' | 'new'): void =>
    void dealing.run({ listId: game.current?.record.list.id, test });

  return { game, dealing, practise, takeTest, answer, redoMistakes };
}
