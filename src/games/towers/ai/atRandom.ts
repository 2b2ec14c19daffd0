import { pick } from '@/core/lib/random';
import { openSpots } from '../rules/spawning';
import { diceFor, type Commander } from './commander';

/** Spawns each kind on any open spot, up to `latest` ticks after its cooldown ends. */
export function atRandom(seed: number, latest: number): Commander {
  return (world, side) => {
    const hand = world.hands[side];
    for (const [index, kind] of hand.entries()) {
      const readyAt = world.readyAt[side][kind];
      if (world.tick < readyAt) continue;
      const dice = diceFor(seed, readyAt * hand.length + index);
      const delay = Math.round(dice() * latest);
      if (world.tick >= readyAt + delay) return { kind, ...pick(dice, openSpots(world, side)) };
    }
    return undefined;
  };
}
