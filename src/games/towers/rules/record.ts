import * as v from 'valibot';
import { SIDES } from './field';
import { latestVersion } from './ruleSets';
import { createWorld, isUnderWay, step } from './simulation';
import { spawn } from './spawning';
import { GAME_TICKS, KINDS, MODES, type World, type WorldEvent } from './world';

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

const integer = v.pipe(v.number(), v.safeInteger());
const tickSchema = v.pipe(integer, v.minValue(0), v.maxValue(GAME_TICKS));

export const optionsSchema = v.object({ mode: v.picklist(MODES), level: v.picklist(LEVELS) });

export const recordSchema = v.object({
  ...optionsSchema.entries,
  rulesVersion: v.pipe(integer, v.minValue(1)),
  /** Decides what the opponent does from here on. What it has done is in `spawns`. */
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
});

export type Options = v.InferOutput<typeof optionsSchema>;
export type TowersRecord = v.InferOutput<typeof recordSchema>;

export function newRecord({ mode, level }: Options, seed: number): TowersRecord {
  return { mode, level, rulesVersion: latestVersion(mode), seed, tick: 0, spawns: [] };
}

/** Takes a world of this record on to `toTick`, in place. It stops at a spawn that is refused. */
export function playBack({ spawns }: TowersRecord, world: World, toTick: number): WorldEvent[] {
  const events: WorldEvent[] = [];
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
  const world = createWorld(record.mode, record.rulesVersion);
  playBack(record, world, record.tick);
  return world;
}

/** The world at the record's end, or null if it does not play back whole. */
export function replayed(record: TowersRecord): World | null {
  if (record.rulesVersion > latestVersion(record.mode)) return null;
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
