import { SIDES, type Side } from '../rules/field';
import { isUnderWay, step } from '../rules/simulation';
import { spawn } from '../rules/spawning';
import type { Order, World, WorldEvent } from '../rules/world';
import type { Commander } from './commander';

/**
 * Spawns the player's `taps`, then plays the world on to `toTick`, in place, with a commander for
 * either side or both.
 */
export function playOn(
  world: World,
  toTick: number,
  commanders: Partial<Record<Side, Commander>>,
  taps: readonly Order[] = [],
): WorldEvent[] {
  const events: WorldEvent[] = [];
  function obey(side: Side, order: Order | undefined): void {
    const spawned = order && spawn(world, side, order);
    if (spawned?.ok) events.push({ type: 'spawn', ...spawned.value });
  }

  for (const tap of taps) obey('player', tap);
  while (world.tick < toTick && isUnderWay(world)) {
    for (const side of SIDES) obey(side, commanders[side]?.(world, side));
    step(world, events);
  }
  return events;
}
