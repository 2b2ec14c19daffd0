import { expose } from 'comlink';
import { playOn } from '@/games/towers/ai/match';
import { opponentOf, type SetUp } from '@/games/towers/ai/opponents';
import { firstWorldOf, playBack, type TowersRecord } from '@/games/towers/rules/record';
import type { Tap, World, WorldEvent } from '@/games/towers/rules/world';

export interface Snapshot {
  readonly world: World;
  /** These events happened on the way to that world. */
  readonly events: readonly WorldEvent[];
}

/** The worker has no timer and keeps nothing, so a new one can take over at any tick. */
const api = {
  advance(setUp: SetUp, world: World, toTick: number, taps: readonly Tap[]): Snapshot {
    return { world, events: playOn(world, toTick, { opponent: opponentOf(setUp) }, taps) };
  },

  /** `toTick` may lie before `from`. */
  replay(record: TowersRecord, from: World, toTick: number): Snapshot {
    const world = toTick < from.tick ? firstWorldOf(record) : from;
    return { world, events: playBack(record, world, toTick) };
  },
};

export type TowersApi = typeof api;

expose(api);
