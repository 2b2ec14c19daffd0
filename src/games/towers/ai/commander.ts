import { seededRandom, type Random } from '@/core/lib/random';
import { rivalOf, type Side } from '../rules/field';
import type { Kind } from '../rules/kinds';
import { ticksIn, type Order, type Unit, type World } from '../rules/world';

/**
 * Plays one side, and is asked once a tick. It remembers nothing: the same world gets the same
 * answer, so a game that is restored midway goes on exactly as it would have.
 */
export type Commander = (world: World, side: Side) => Order | undefined;

/** A way to choose what to do with `kinds`, which are ready. */
export type Tactic = (
  world: World,
  side: Side,
  kinds: readonly Kind[],
  seed: number,
) => Order | undefined;

/** The dice for one decision of a game. `occasion` tells that decision from the others. */
export const diceFor = (seed: number, occasion: number): Random =>
  seededRandom(seed ^ Math.imul(occasion + 1, 0x9e3779b1));

/** An enemy spawn goes unnoticed for at least this long. */
export const REACTION_TICKS = ticksIn(0.6);
/** The time that it takes to pick a kind and tap the field. */
export const TICKS_BETWEEN_ORDERS = ticksIn(0.5);

/** The world without the enemy's latest units, or the cooldowns that would give them away. */
function asSeenBy(side: Side, world: World, reaction: number): World {
  const isUnseen = (unit: Unit): boolean =>
    unit.side !== side && world.tick < unit.spawnedAt + reaction;
  if (!world.units.some(isUnseen)) return world;
  const rival = rivalOf(side);
  const readyAt = { ...world.readyAt[rival] };
  for (const { kind } of world.units.filter(isUnseen)) readyAt[kind] = world.tick;
  return {
    ...world,
    units: world.units.filter((unit) => !isUnseen(unit)),
    readyAt: { ...world.readyAt, [rival]: readyAt },
  };
}

/** Holds a commander in a Battle to what a person's eyes and thumb can do. */
export const atHumanPace =
  (commander: Commander, reaction = REACTION_TICKS): Commander =>
  (world, side) =>
    world.tick > 0 && world.tick % TICKS_BETWEEN_ORDERS === 0
      ? commander(asSeenBy(side, world, reaction), side)
      : undefined;
