import * as v from 'valibot';
import { endBell, isRinging, NO_BELLS_YET } from './bells';
import { SIDES } from './field';
import { KINDS } from './kinds';
import { isConsistent, quizSchema, type Quiz } from './quiz';
import { isPlayable, usualTerms } from './ruleSets';
import { createWorld, isUnderWay, step } from './simulation';
import { spawn } from './spawning';
import type { Stage } from './stages';
import { termsSchema, type Hands, type Terms } from './terms';
import { GAME_TICKS, MODES, type Mode, type World, type WorldEvent } from './world';

export const RECORD_VERSION = 3;

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

const integer = v.pipe(v.number(), v.safeInteger());
const tickSchema = v.pipe(integer, v.minValue(0), v.maxValue(GAME_TICKS));
const skillSchema = v.pipe(integer, v.minValue(0), v.maxValue(100));

export const optionsSchema = v.object({ mode: v.picklist(MODES), level: v.picklist(LEVELS) });

const opponentSchema = v.variant('type', [
  v.object({ type: v.literal('computer'), level: v.picklist(LEVELS) }),
  v.object({ type: v.literal('stage'), id: v.string(), skill: skillSchema }),
  v.object({ type: v.literal('spelling'), skill: skillSchema }),
  v.object({ type: v.literal('person') }),
]);

const playEntries = {
  /** The seed decides what the computer does from here on. What it has done is in `spawns`. */
  seed: integer,
  /** How far the game has got. */
  tick: tickSchema,
  spawns: v.array(
    v.object({
      tick: tickSchema,
      side: v.picklist(SIDES),
      kind: v.picklist(KINDS),
      x: integer,
      y: integer,
    }),
  ),
};

const latestSchema = v.object({
  mode: v.picklist(MODES),
  opponent: opponentSchema,
  ...termsSchema.entries,
  ...playEntries,
  /** Only a spelling battle has one. */
  quiz: v.optional(quizSchema),
});

export type Options = v.InferOutput<typeof optionsSchema>;
export type TowersRecord = v.InferOutput<typeof latestSchema>;

const version1Schema = v.pipe(
  v.object({ ...optionsSchema.entries, rulesVersion: v.literal(1), ...playEntries }),
  v.transform(({ level, ...rest }): TowersRecord => ({
    ...rest,
    ...usualTerms(rest.mode, 1),
    opponent: { type: 'computer', level },
  })),
);

export const recordSchema = v.union([latestSchema, version1Schema]);

function blank(
  mode: Mode,
  opponent: TowersRecord['opponent'],
  seed: number,
  terms: Partial<Terms>,
): TowersRecord {
  return { mode, opponent, ...usualTerms(mode), ...terms, seed, tick: 0, spawns: [] };
}

/** Classic has only the first hand, whatever was picked for a Battle. */
const dealt = (mode: Mode, hands?: Hands): Partial<Terms> =>
  hands && mode === 'battle' ? { hands } : {};

export const newRecord = ({ mode, level }: Options, seed: number, hands?: Hands): TowersRecord =>
  blank(mode, { type: 'computer', level }, seed, dealt(mode, hands));

export const newFaceToFace = (mode: Mode, hands?: Hands): TowersRecord =>
  blank(mode, { type: 'person' }, 0, dealt(mode, hands));

export const newStage = (
  { id, skill, hands, towerHitPoints, twist }: Stage,
  seed: number,
): TowersRecord =>
  blank('battle', { type: 'stage', id, skill }, seed, { hands, towerHitPoints, twist });

/** The opponent's skill in a spelling battle, by how many of them the player has lost in a row. */
export const SPELLING_SKILLS = [70, 30, 0];
/** Towers are tougher than in a Battle, so that they stand up to golden units for a few bells. */
export const SPELLING_TOWERS = { red: 1500, green: 2500 };

export function newSpellingBattle(
  dealt: Pick<Quiz, 'list' | 'deck' | 'sources'>,
  losses: number,
  seed: number,
): TowersRecord {
  const skill = SPELLING_SKILLS[Math.min(losses, SPELLING_SKILLS.length - 1)]!;
  const towerHitPoints = { player: SPELLING_TOWERS, opponent: SPELLING_TOWERS };
  return {
    ...blank('battle', { type: 'spelling', skill }, seed, { towerHitPoints }),
    quiz: { ...dealt, words: [], moves: [], prizes: [] },
  };
}

/** The field before anything has happened. */
export function firstWorldOf(record: TowersRecord): World {
  const world = createWorld(record.mode, record, record.opponent.type === 'person');
  return record.quiz ? { ...world, bells: NO_BELLS_YET } : world;
}

/** Takes a world of this record on to `toTick`, in place. It stops at a spawn that is refused. */
export function playBack(
  { spawns, quiz }: TowersRecord,
  world: World,
  toTick: number,
): WorldEvent[] {
  const events: WorldEvent[] = [];
  // If the clock ran, both were ready.
  if (toTick > 0) world.notReady = [];
  for (;;) {
    const prizes = isRinging(world) && quiz?.prizes[world.bells?.answered ?? 0];
    const due = spawns[world.spawnCount];
    if (prizes) endBell(world, prizes);
    else if (world.tick >= toTick) break;
    else if (due?.tick === world.tick) {
      const spawned = spawn(world, due.side, due);
      if (!spawned.ok) break;
      events.push({ type: 'spawn', ...spawned.value });
    } else if (isUnderWay(world)) step(world, events);
    else break;
  }
  return events;
}

export function worldOf(record: TowersRecord): World {
  const world = firstWorldOf(record);
  playBack(record, world, record.tick);
  return world;
}

/** The world at the record's end, or null if it does not play back whole. */
export function replayed(record: TowersRecord): World | null {
  const { mode, opponent, quiz, tick, spawns } = record;
  if (!isPlayable(mode, record) || (opponent.type === 'spelling') !== !!quiz) return null;
  const world = worldOf(record);
  const isWhole = world.tick === tick && world.spawnCount === spawns.length;
  return isWhole && (!quiz || isConsistent(quiz, world)) ? world : null;
}

/** The record of a game that has gone on to `world` through `events`. */
export function extendRecord(
  record: TowersRecord,
  world: World,
  events: readonly WorldEvent[],
): TowersRecord {
  const spawns = events
    .filter((event) => event.type === 'spawn')
    .map(({ tick, side, kind, x, y }) => ({ tick, side, kind, x, y }));
  return { ...record, tick: world.tick, spawns: [...record.spawns, ...spawns] };
}
