import { expose } from 'comlink';
import { playOn } from '@/games/towers/ai/match';
import { opponentOf, type SetUp } from '@/games/towers/ai/opponents';
import { playBack, type TowersRecord } from '@/games/towers/rules/record';
import { createWorld } from '@/games/towers/rules/simulation';
import type { Order, World, WorldEvent } from '@/games/towers/rules/world';

export interface Snapshot {
  readonly world: World;
  /** On the way to it. */
  readonly events: readonly WorldEvent[];
}

/** The worker has no timer and keeps nothing, so a new one can take over at any tick. */
const api = {
  /** With no `opponent`, the computer spawns nothing. */
  advance(opponent: SetUp | null, world: World, toTick: number, taps: readonly Order[]): Snapshot {
    const commanders = opponent ? { opponent: opponentOf(opponent) } : {};
    return { world, events: playOn(world, toTick, commanders, taps) };
  },

  /** `toTick` may lie before `from`. */
  replay(record: TowersRecord, from: World, toTick: number): Snapshot {
    const world = toTick < from.tick ? createWorld(record.mode, record.rulesVersion) : from;
    return { world, events: playBack(record, world, toTick) };
  },
};

export type TowersApi = typeof api;

expose(api);
