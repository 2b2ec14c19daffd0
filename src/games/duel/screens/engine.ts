import type { DuelApi } from '@workers/duel';
import DuelWorker from '@workers/duel?worker';
import type { Language } from '@/i18n';
import type { Result } from '@/lib/result';
import { everydayListId, loadList } from '@/lists/library';
import { freshSeed } from '@/platform/entropy';
import type { WorkerClient, WorkerFault } from '@/platform/workerClient';
import { useWorker } from '@/platform/useWorker';
import type { ScoredMove } from '../ai/legalMoves';
import type { Level } from '../ai/levels';
import { wordsPlayed, type DuelState } from '../rules/game';
import type { Match } from './match';

export type Engine = WorkerClient<DuelApi>;

export const useEngine = (): Engine => useWorker<DuelApi>(DuelWorker);

/** For use inside a call to the engine, where a failure to read the list fails the call. */
export async function everydayWords(language: Language): Promise<string[]> {
  const list = await loadList(everydayListId(language));
  if (!list.ok) throw new Error(`The everyday list is ${list.error}`);
  return list.value.entries.map(({ spelling }) => spelling);
}

/** The move that a level would play, or the `best` that can be found for a hint. */
export function findMove(
  engine: Engine,
  { match, state, level }: { match: Match; state: DuelState; level: Level | 'best' },
  signal: AbortSignal,
): Promise<Result<ScoredMove | null, WorkerFault>> {
  const { position } = state;
  const seed = freshSeed();
  return engine.call(
    async (worker) => {
      if (match.dictionary) {
        const spellings = await everydayWords(match.dictionary);
        return worker.chooseOpenMove({
          position,
          spellings,
          played: wordsPlayed(state),
          level,
          seed,
        });
      }
      return level === 'best' ? worker.hint(position) : worker.chooseMove(position, level, seed);
    },
    { signal },
  );
}
