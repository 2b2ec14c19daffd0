import * as v from 'valibot';
import { SIDES } from './field';
import { KINDS } from './kinds';
import { isPlayable, usualTerms } from './ruleSets';
import { createWorld, isUnderWay, step } from './simulation';
import { spawn } from './spawning';
import type { Stage } from './stages';
import { termsSchema, type Hands, type Terms } from './terms';
import { GAME_TICKS, MODES, type Mode, type World, type WorldEvent } from './world';

export const RECORD_VERSION = 2;

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

const integer = v.pipe(v.number(), v.safeInteger());
const tickSchema = v.pipe(integer, v.minValue(0), v.maxValue(GAME_TICKS));

export const optionsSchema = v.object({ mode: v.picklist(MODES), level: v.picklist(LEVELS) });

const opponentSchema = v.variant('type', [
  v.object({ type: v.literal('computer'), level: v.picklist(LEVELS) }),
  v.object({
    type: v.literal('stage'),
    id: v.string(),
    skill: v.pipe(integer, v.minValue(0), v.maxValue(100)),
  }),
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

/** The field before anything has happened. */
export const firstWorldOf = (record: TowersRecord): World =>
  createWorld(record.mode, record, record.opponent.type === 'person');

/** Takes a world of this record on to `toTick`, in place. It stops at a spawn that is refused. */
export function playBack({ spawns }: TowersRecord, world: World, toTick: number): WorldEvent[] {
  const events: WorldEvent[] = [];
  // If the clock ran, both were ready.
  if (toTick > 0) world.notReady = [];
  while (world.tick < toTick) {
    const due = spawns[world.spawnCount];
    if (due?.tick === world.tick) {
      if (!spawn(world, due.side, due).ok) break;
      events.push({ type: 'spawn', ...due });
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
  if (!isPlayable(record.mode, record)) return null;
  const world = worldOf(record);
  return world.tick === record.tick && world.spawnCount === record.spawns.length ? world : null;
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
