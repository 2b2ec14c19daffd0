import { rivalOf, type Side } from '../rules/field';
import { rulesOf } from '../rules/ruleSets';
import { KINDS, ticksIn, type World } from '../rules/world';
import type { Commander } from './commander';

/** An enemy spawn goes unnoticed for this long. */
export const REACTION_TICKS = ticksIn(0.6);
/** The time that it takes to pick a kind and tap the field. */
export const TICKS_BETWEEN_ORDERS = ticksIn(0.5);

/** The world without the enemy's latest units, or the cooldowns that would give them away. */
function asSeenBy(side: Side, world: World): World {
  const rival = rivalOf(side);
  const isNoticed = (spawnedAt: number): boolean => world.tick >= spawnedAt + REACTION_TICKS;
  const readyAt = { ...world.readyAt[rival] };
  for (const kind of KINDS) {
    if (!isNoticed(readyAt[kind] - rulesOf(world).kinds[kind].cooldown)) readyAt[kind] = world.tick;
  }
  return {
    ...world,
    units: world.units.filter((unit) => unit.side === side || isNoticed(unit.spawnedAt)),
    readyAt: { ...world.readyAt, [rival]: readyAt },
  };
}

/** Holds a commander in a Battle to what a quick person's eyes and thumb can do. */
export const atHumanPace =
  (commander: Commander): Commander =>
  (world, side) =>
    world.tick > 0 && world.tick % TICKS_BETWEEN_ORDERS === 0
      ? commander(asSeenBy(side, world), side)
      : undefined;
