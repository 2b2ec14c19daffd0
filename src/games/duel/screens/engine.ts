import type { DuelApi } from '@workers/duel';
import DuelWorker from '@workers/duel?worker';
import type { Language } from '@/platform/i18n';
import { ok, type Result } from '@/core/lib/result';
import { everydayListId, loadPackedList, type LoadFault } from '@/kit/lists/library';
import { unpackEntries, type PackedWords } from '@/core/words/packedEntries';
import { freshSeed } from '@/platform/entropy';
import { useJob, type JobContext } from '@/platform/useJob';
import { useWorker } from '@/platform/useWorker';
import type { WorkerClient, WorkerFault } from '@/platform/workerClient';
import { promiseTimeout, usePreferredReducedMotion } from '@vueuse/core';
import type { ScoredMove } from '../ai/legalMoves';
import type { Level } from '../rules/levels';
import type { Match } from '../rules/match';
import { wordsPlayed, type DuelState } from '../rules/turns';
import type { Move, Placement } from '../rules/record';

export type Engine = WorkerClient<DuelApi>;

export const useEngine = () => useWorker<DuelApi>(DuelWorker);

export const spellingsOf = ({ packed }: PackedWords): string[] =>
  unpackEntries(packed).map(({ spelling }) => spelling);

export async function everydayWords(language: Language): Promise<Result<string[], LoadFault>> {
  const list = await loadPackedList(everydayListId(language));
  return list.ok ? ok(spellingsOf(list.value)) : list;
}

/** Gives the move that a level would play, or the `best` that can be found for a hint. */
export async function findMove(
  engine: Engine,
  { match, state, level }: { match: Match; state: DuelState; level: Level | 'best' },
  job: JobContext,
): Promise<Result<ScoredMove | null, WorkerFault | LoadFault>> {
  const { position } = state;
  const seed = freshSeed();
  if (!match.dictionary) {
    return engine.call(
      (worker) =>
        level === 'best' ? worker.hint(position) : worker.chooseMove(position, level, seed),
      job,
    );
  }
  const words = await everydayWords(match.dictionary);
  if (!words.ok) return words;
  const request = { position, spellings: words.value, played: wordsPlayed(state), level, seed };
  return engine.call((worker) => worker.chooseOpenMove(request), job);
}

type Search = (job: JobContext) => Promise<Result<Placement | null, unknown>>;

/** The computer waits long enough for the player's own word to be written in first. */
const PAUSE_MS = { 'no-preference': 1100, reduce: 250 };

/** Plays the computer's move whenever `search` gives a way to find one. */
export function useComputer(search: () => Search | null, play: (move: Move) => void) {
  const motion = usePreferredReducedMotion();
  return useJob(
    async (find: Search, job) =>
      (await Promise.all([find(job), promiseTimeout(PAUSE_MS[motion.value])]))[0],
    {
      input: search,
      onDone: (found) =>
        play(found ? { word: found.word, row: found.row, col: found.col, dir: found.dir } : 'pass'),
    },
  );
}
