import { language, type Language } from '@/platform/i18n';
import { validateRecord } from '@/core/lib/game';
import { fail, ok, type Result } from '@/core/lib/result';
import { useJob, type JobContext } from '@/platform/useJob';
import { readGame } from '@/kit/session/gameQueries';
import type { LocationQuery } from 'vue-router';
import { DIFFICULTIES, type Difficulty, type Puzzle } from '../../rules/puzzle';
import { duelGame } from '../../game';
import { everydayWords, type Engine } from '../engine';
import { seedOfDay } from './daily';
import type { Mistake } from './mistakes';

export type PuzzleChoice =
  | { readonly kind: 'daily'; readonly day: number }
  | { readonly kind: 'other'; readonly seed: number; readonly difficulty: Difficulty | undefined }
  | ({ readonly kind: 'mistake' } & Mistake);

const wholeNumber = (text: unknown): number | undefined =>
  typeof text === 'string' && /^\d{1,10}$/.test(text) ? Number(text) : undefined;

/**
 * Reads `?game=&move=`, `?seed=&level=` or `?day=`. With none of them, or a future day, it gives
 * today's puzzle.
 */
export function choiceOf(query: LocationQuery, today: number): PuzzleChoice {
  const [move, seed, day = today] = [query.move, query.seed, query.day].map(wholeNumber);
  if (typeof query.game === 'string' && move !== undefined)
    return { kind: 'mistake', game: query.game, move };
  if (seed === undefined) return { kind: 'daily', day: Math.min(day, today) };
  return { kind: 'other', seed, difficulty: DIFFICULTIES.find((each) => each === query.level) };
}

/** A proof of a mistake can take a slow phone this long. */
const PROOF_TIMEOUT_MS = 60_000;

/** Gives the chosen puzzle. It fails with `gone` for a mistake whose game is no longer here. */
export function usePuzzleSearch(engine: Engine, choice: () => PuzzleChoice) {
  async function fromMistake(
    { game, move }: Mistake,
    { signal }: JobContext,
  ): Promise<Result<Puzzle, string>> {
    const row = await readGame(game);
    if (!row.ok) return row;
    const played = validateRecord(duelGame, row.value?.record);
    if (!played) return fail('gone');
    const options = { signal, timeoutMs: PROOF_TIMEOUT_MS };
    const made = await engine.call((worker) => worker.mistakePuzzle(played.record, move), options);
    if (!made.ok) return made;
    return made.value ? ok(made.value) : fail('gone');
  }

  /** Tries one seed after another, so that the same first seed gives the same puzzle everywhere. */
  async function find(
    { chosen, wordsIn }: { chosen: PuzzleChoice; wordsIn: Language },
    job: JobContext,
  ): Promise<Result<Puzzle, string>> {
    if (chosen.kind === 'mistake') return fromMistake(chosen, job);
    const words = await everydayWords(wordsIn);
    if (!words.ok) return words;
    const difficulty = chosen.kind === 'other' ? chosen.difficulty : undefined;
    for (let seed = chosen.kind === 'other' ? chosen.seed : seedOfDay(chosen.day); ; seed++) {
      const request = { spellings: words.value, seed, difficulty };
      const found = await engine.call((worker) => worker.findPuzzle(request), job);
      if (!found.ok) return found;
      if (found.value) return ok(found.value);
    }
  }

  return useJob(find, { input: () => ({ chosen: choice(), wordsIn: language.value }) });
}
