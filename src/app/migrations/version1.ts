import * as v from 'valibot';
import type { Answer } from '@/core/lib/answer';
import { range } from '@/core/lib/numbers';
import { fail, ok, type Result } from '@/core/lib/result';
import { loadPackedList } from '@/kit/lists/library';
import type { StorageFault } from '@/platform/database';
import type { LogEvent } from '@/kit/players/log';
import { savedGameSchema, type SavedGame } from '@/kit/session/savedGame';
import { guessLanguage } from '@/core/words/guessLanguage';
import { subjectOf } from '@/core/memory/wordAnswer';
import type { Rows } from '../backup/parts';
import { isOfAGame } from './leftovers';

// Version 1 had no players, and kept options and progress among the preferences.

export const gameOfVersion1Schema = v.omit(savedGameSchema, ['owner', 'ended']);
type OldGame = v.InferOutput<typeof gameOfVersion1Schema>;

const studiesSchema = v.record(
  v.string(),
  v.object({
    round: v.number(),
    found: v.array(v.string()),
    owed: v.array(v.object({ spelling: v.string(), dueRound: v.number() })),
  }),
);
const dailySchema = v.record(
  v.string(),
  v.object({
    day: v.number(),
    failures: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(10_000)),
    sawAnswer: v.boolean(),
    isSolved: v.boolean(),
  }),
);
const matchSchema = v.object({ score: v.tuple([v.number(), v.number()]), guesser: v.number() });
const nothing = v.strictTuple([]);
const untouchedSchema = v.union([
  v.object({ spawns: nothing }),
  v.object({
    mode: v.literal('pair'),
    word: v.null(),
    match: v.object({ score: v.tuple([v.literal(0), v.literal(0)]) }),
  }),
  v.object({ mode: v.optional(v.picklist(['solo', 'computer'])), moves: nothing }),
]);

const PROGRESS = ['hangman.studies', 'hangman.match', 'duel.daily'];
/** A missed word was due this many rounds after the one that dealt it. */
const ROUNDS_TO_DUE = 4;

function gameOf(old: OldGame, owner: string): SavedGame {
  if (old.status === 'open' && v.is(untouchedSchema, old.record) && !old.outcome)
    return { ...old, owner, status: 'dealt' };
  if (old.outcome) return { ...old, owner, ended: old.time };
  return { ...old, owner, status: old.status === 'open' ? 'open' : 'abandoned' };
}

/** The id is made from the event's contents, so migrating twice adds nothing. */
const eventOf = (answer: Answer, time: number, owner: string): LogEvent => ({
  ...answer,
  id: ['v1', answer.source, answer.subject, answer.result, time].join('/'),
  owner,
  time,
});

/** Version 1 has no timestamps, so round numbers stand in for them, and these events sort first. */
async function studyEvents(
  stored: unknown,
  owner: string,
  listIds?: ReadonlyMap<string, string>,
): Promise<Result<LogEvent[], StorageFault>> {
  const events: LogEvent[][] = [];
  for (const [storedId, { round, found, owed }] of Object.entries(
    v.is(studiesSchema, stored) ? stored : {},
  )) {
    const listId = listIds?.get(storedId) ?? storedId;
    const list = await loadPackedList(listId);
    if (!list.ok && list.error !== 'missing') return fail('unavailable');
    const spellings = [...found, ...owed.map(({ spelling }) => spelling)];
    const language = list.ok ? list.value.language : guessLanguage(spellings);
    const guessed = (spelling: string, result: Answer['result'], time: number): LogEvent =>
      eventOf(
        {
          source: `hangman/${listId}`,
          subject: subjectOf(spelling, language),
          step: 'guess',
          result,
        },
        time,
        owner,
      );
    events.push([
      ...found.map((word, place) => guessed(word, 'right', round - found.length + place + 0.5)),
      // Version 1 marked a word as due whether it had been missed or only dealt.
      ...owed.map(({ spelling, dueRound }) => guessed(spelling, 'shown', dueRound - ROUNDS_TO_DUE)),
    ]);
  }
  return ok(events.flat());
}

function dailyEvents(stored: unknown, owner: string): LogEvent[] {
  const latest = Object.entries(v.is(dailySchema, stored) ? stored : {});
  return latest.flatMap(([language, { day, failures, sawAnswer, isSolved }]) => {
    const results: Answer['result'][] = range(failures).map(() => 'wrong');
    if (sawAnswer) results.push('shown');
    if (isSolved) results.push('right');
    const puzzle = { source: 'duel/daily', subject: `day/${language}/${day}`, step: 'solve' };
    // These tries are dated at the start of their day, so that later ones sort after them.
    const start = new Date(1970, 0, 1 + day).getTime();
    return results.map((result, place) => eventOf({ ...puzzle, result }, start + place, owner));
  });
}

/** The score between two rounds of a two-player Hangman becomes a round that waits for its word. */
function matchInProgress(stored: Record<string, unknown>, games: readonly OldGame[]): OldGame[] {
  const match = stored['hangman.match'];
  const rounds = games.filter(({ game }) => game === 'hangman');
  if (!v.is(matchSchema, match) || !match.score.some(Boolean)) return [];
  if (rounds.some(({ status }) => status === 'open')) return [];
  const time = rounds.reduce((latest, round) => Math.max(latest, round.time), 0);
  const fromMemory = v.is(v.object({ fromMemory: v.literal(true) }), stored['hangman.options']);
  const record = { mode: 'pair', match, word: null, fromMemory, moves: [] };
  const row = { game: 'hangman', version: 1, revision: 1, status: 'open', outcome: null } as const;
  return [{ ...row, id: `match${time.toString(36)}`, time, summary: { shown: '' }, record }];
}

/** Converts what version 1 stored, on a device or in a backup, into the rows of one player. */
export async function fromVersion1(
  { games, preferences }: { games: readonly OldGame[]; preferences: Record<string, unknown> },
  owner: string,
  listIds?: ReadonlyMap<string, string>,
): Promise<Result<Partial<Rows>, StorageFault>> {
  const studied = await studyEvents(preferences['hangman.studies'], owner, listIds);
  if (!studied.ok) return studied;
  return ok({
    games: [...games, ...matchInProgress(preferences, games)].map((game) => gameOf(game, owner)),
    events: [...studied.value, ...dailyEvents(preferences['duel.daily'], owner)],
    options: Object.entries(preferences)
      .filter(([name]) => isOfAGame(name) && !PROGRESS.includes(name))
      .map(([name, value]) => ({ owner, name, value, time: 0 })),
  });
}
