import type { MemoryApi } from '@workers/memory';
import MemoryWorker from '@workers/memory?worker';
import { watch } from 'vue';
import { useRouter } from 'vue-router';
import { fail, ok, type Result } from '@/core/lib/result';
import type { Move } from '@/core/questions/question';
import { makeCurrent } from '@/kit/lists/currentList';
import type { PackedList } from '@/kit/lists/editions';
import { readMemory } from '@/kit/progress/digest';
import { readToday, studyOf } from '@/kit/progress/today';
import { readFinishedGames, readGamesByStatus } from '@/kit/session/gameQueries';
import { setAside } from '@/kit/session/setAside';
import {
  useListGame,
  type DealFault,
  type Holding,
  type ListRequest,
} from '@/kit/session/useListGame';
import { useTurns } from '@/kit/session/useTurns';
import type { StorageFault } from '@/platform/database';
import { freshSeed } from '@/platform/entropy';
import { studyDay, studyDayOf } from '@/platform/today';
import type { JobContext } from '@/platform/useJob';
import { useWorker } from '@/platform/useWorker';
import { practiceGame } from '../game';
import { mistakesRound, type PracticeRecord } from '../rules/record';
import { correctedTest } from '../rules/test';

interface Request extends ListRequest {
  /** Asks for a test in place of a round. The latest is new too, if there has been none. */
  readonly test?: 'latest' | 'new';
}

type Dealt = Promise<Result<PracticeRecord | null, DealFault>>;

/** The id of the player's test of a list: the one under way, or else the last, to be sent again. */
async function latestTest(listId: string): Promise<Result<string | undefined, StorageFault>> {
  const [open, finished] = await Promise.all([
    readGamesByStatus('open'),
    readFinishedGames(practiceGame.id, 'test'),
  ]);
  if (!open.ok) return open;
  if (!finished.ok) return finished;
  const test = [...open.value, ...finished.value].find(
    ({ id, summary }) => summary.testOf === listId && !setAside.value.includes(id),
  );
  return ok(test?.id);
}

const holdings = ({ words }: PracticeRecord): Holding[] =>
  [...new Map(words.map(({ list }) => [list.id, list.edition]))].map(([listId, edition]) => ({
    listId,
    edition,
    entries: words.filter(({ list }) => list.id === listId),
  }));

/**
 * Runs the screen: which round is on it, and how the next is dealt. A round is replaced without a
 * question, since each answer is in the log already and its word resumes at the same step. A test
 * stays open beside whatever comes after it.
 */
export function usePractice() {
  const router = useRouter();
  const worker = useWorker<MemoryApi>(MemoryWorker);

  const game = useTurns(practiceGame, {
    onArrive({ list: listId, game: named, mode }) {
      const round = game.current;
      const goesOn = round && (round.id === named || (game.isOpen && !round.record.test));
      if (mode === 'test') void dealing.run({ listId, test: 'latest' });
      // A list that is asked for may have come with new homework, so its round is dealt again.
      else if (listId || !goesOn || isStale()) void dealing.run({ listId });
      else dealing.reset();
    },
  });

  /** The round on screen was dealt on another day, and has not been finished. */
  function isStale(): boolean {
    const { record, state } = game.current ?? {};
    return !!record?.day && record.day !== studyDayOf(Date.now()) && !!state?.queue.length;
  }

  watch(studyDay, () => isStale() && dealing.run({}));

  async function dealRound(list: PackedList, job: JobContext): Dealt {
    const today = await readToday(list, job);
    if (!today.ok) return today;
    const { words, rule } = today.value;
    const day = studyDayOf(Date.now());
    return ok({ list: { id: list.id, name: list.name }, day, rule, words, moves: [] });
  }

  async function dealTest(list: PackedList, { test }: Request, { signal }: JobContext): Dealt {
    const { id, name, identity } = list;
    const [taken, memory] = await Promise.all([
      test === 'latest' ? latestTest(id) : ok(undefined),
      readMemory(),
    ]);
    if (!taken.ok || !memory.ok) return fail('failed');
    if (taken.value && !signal.aborted) {
      await router.replace({ query: { game: taken.value } });
      return ok(null);
    }
    const dealt = await worker.call(
      async (remote) => remote.dealTest(await studyOf(list), memory.value, freshSeed()),
      { signal, timeoutMs: 60_000 },
    );
    if (!dealt.ok) return fail('failed');
    const { words } = dealt.value;
    return ok({ list: { id, name }, test: { identity, time: Date.now() }, words, moves: [] });
  }

  const lists = useListGame(game, {
    deal: (list, request: Request, job) =>
      request.test ? dealTest(list, request, job) : dealRound(list, job),
    begin: (record) =>
      game.begin(record, { keepCurrent: game.isOpen && !!game.current?.record.test }),
    asksEveryKind: true,
    holdings,
    correct({ record, state }, corrections) {
      const test = record.test && correctedTest(record, state, corrections);
      if (!test) {
        void dealing.run({ listId: record.list.id, test: record.test && 'new' });
        return 'replaced';
      }
      if (JSON.stringify(test) === JSON.stringify(record)) return null;
      game.amend(test);
      return 'amended';
    },
  });

  const { dealing } = lists;

  function play(move: Move): void {
    const record = game.current?.record;
    if (record?.test && game.current?.state.queue.length === 1)
      game.amend({ test: { ...record.test, time: Date.now() } });
    // Looking into a list does not make it the current one. Answering does.
    if (game.play(move) && record?.moves.length === 0) makeCurrent(record.list.id);
  }

  return {
    game,
    dealing,
    play,
    practise: (listId: string): void => void lists.choose({ listId }),
    takeTest: (test: 'latest' | 'new'): void =>
      void dealing.run({ listId: game.current?.record.list.id, test }),
    redoMistakes: (): void => {
      if (game.current)
        game.begin(mistakesRound(game.current.record, game.current.state, studyDayOf(Date.now())));
    },
  };
}
