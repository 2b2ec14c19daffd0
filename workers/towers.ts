import { expose } from 'comlink';
import { playOn } from '@/games/towers/ai/match';
import { opponentOf } from '@/games/towers/ai/opponents';
import type { TowersRecord } from '@/games/towers/rules/record';
import type { Order, World, WorldEvent } from '@/games/towers/rules/world';

export interface Snapshot {
  readonly world: World;
  /** Since the world that was handed in. */
  readonly events: readonly WorldEvent[];
}

/** The worker has no timer and keeps nothing, so a new one can take over at any tick. */
const api = {
  advance(
    setUp: Pick<TowersRecord, 'level' | 'seed'>,
    world: World,
    toTick: number,
    taps: readonly Order[],
  ): Snapshot {
    return { world, events: playOn(world, toTick, { opponent: opponentOf(setUp) }, taps) };
  },
};

export type TowersApi = typeof api;

expose(api);
