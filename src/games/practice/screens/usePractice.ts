import type { PracticeApi } from '@workers/practice';
import PracticeWorker from '@workers/practice?worker';
import { language } from '@/i18n';
import { fail, ok, type Result } from '@/lib/result';
import { firstThemeId } from '@/lists/builtInLists';
import { editionOf } from '@/lists/editions';
import { loadPackedList } from '@/lists/library';
import { readMemory } from '@/memory/memory';
import { freshSeed } from '@/platform/entropy';
import { dayOf } from '@/platform/today';
import { useJob, type JobContext } from '@/platform/useJob';
import { useWorker } from '@/platform/useWorker';
import { useTurns } from '@/play/useTurns';
import { practiceGame } from '../game';
import type { PracticeRecord } from '../rules/record';
import { mistakesRound } from '../rules/round';
import { currentListId, makeCurrent } from './currentList';

export type DealFault = 'missing' | 'empty' | 'failed';

interface DealRequest {
  /** The player's current list, if none is named. */
  readonly listId?: string;
  /** A round in progress. It goes on, unless its list has been corrected since. */
  readonly open?: PracticeRecord;
}

/**
 * Runs the screen: which round is on it, and how the next is dealt. A round is replaced without a
 * question, since each answer is in the log already and its word resumes at the same step.
 */
export function usePractice() {
  const worker = useWorker<PracticeApi>(PracticeWorker);
  const game = useTurns(practiceGame, {
    onArrive({ list, game: named }) {
      const round = game.current;
      const isAsked = !list || list === round?.record.list.id;
      if (round && isAsked && game.isOpen) {
        void dealing.run({ listId: round.record.list.id, open: round.record });
      } else if (list || !round || round.id !== named) void dealing.run({ listId: list });
    },
  });
  const dealing = useJob(dealRound, {
    onDone(record, { open }) {
      if (record !== open) game.begin(record);
    },
  });

  async function dealRound(
    { listId, open }: DealRequest,
    { signal }: JobContext,
  ): Promise<Result<PracticeRecord, DealFault>> {
    const id = listId ?? (await currentListId()) ?? firstThemeId(language.value);
    const loaded = await loadPackedList(id);
    if (open && (!loaded.ok || editionOf(loaded.value) === open.list.edition)) return ok(open);
    if (!loaded.ok) return fail(loaded.error === 'missing' ? 'missing' : 'failed');
    const { name, packed } = loaded.value;
    if (!packed) return fail('empty');
    const words = { packed, language: loaded.value.language };
    const dealt = await worker.call(
      async (remote) => remote.deal(words, await readMemory(), dayOf(Date.now()), freshSeed()),
      { signal, timeoutMs: 60_000 },
    );
    if (!dealt.ok) return fail('failed');
    return ok({ list: { id, name, edition: editionOf(loaded.value) }, ...dealt.value, moves: [] });
  }

  function answer(text: string): void {
    const record = game.current?.record;
    // Looking into a list does not make it the current one. Answering does.
    if (game.play(text) && record?.moves.length === 0) makeCurrent(record.list.id);
  }

  function redoMistakes(): void {
    if (game.current) game.begin(mistakesRound(game.current.record, game.current.state));
  }

  const practise = (listId: string): void => void dealing.run({ listId });

  return { game, dealing, practise, answer, redoMistakes };
}
