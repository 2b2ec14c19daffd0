import { pick } from '@/lib/random';
import { openSpots } from '../rules/spawning';
import { KINDS } from '../rules/world';
import { diceFor, type Commander } from './commander';

/** Spawns each kind on any open spot, from `soonest` to `latest` ticks after its cooldown ends. */
export function atRandom(seed: number, soonest: number, latest: number): Commander {
  return (world, side) => {
    for (const [index, kind] of KINDS.entries()) {
      const readyAt = world.readyAt[side][kind];
      if (world.tick < readyAt + soonest) continue;
      const dice = diceFor(seed, readyAt * KINDS.length + index);
      const delay = Math.round(soonest + dice() * (latest - soonest));
      if (world.tick >= readyAt + delay) return { kind, ...pick(dice, openSpots(world, side)) };
    }
    return undefined;
  };
}
