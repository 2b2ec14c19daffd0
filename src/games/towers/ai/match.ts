import { SIDES, type Side } from '../rules/field';
import { isUnderWay, step } from '../rules/simulation';
import { spawn } from '../rules/spawning';
import type { Order, Tap, World, WorldEvent } from '../rules/world';
import type { Commander } from './commander';

/**
 * Spawns people's `taps`, then plays the world on to `toTick`, in place, with a commander for
 * either side or both.
 */
export function playOn(
  world: World,
  toTick: number,
  commanders: Partial<Record<Side, Commander | undefined>>,
  taps: readonly Tap[] = [],
): WorldEvent[] {
  const events: WorldEvent[] = [];
  function obey(side: Side, order: Order | undefined): void {
    const spawned = order && spawn(world, side, order);
    if (spawned?.ok) events.push({ type: 'spawn', ...spawned.value });
  }

  for (const tap of taps) obey(tap.side, tap);
  while (world.tick < toTick && isUnderWay(world)) {
    // Both decide before either is obeyed, so neither goes first.
    const orders = SIDES.map((side) => commanders[side]?.(world, side));
    SIDES.forEach((side, index) => obey(side, orders[index]));
    step(world, events);
  }
  return events;
}
