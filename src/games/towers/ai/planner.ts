import { sum } from '@/core/lib/numbers';
import { pick } from '@/core/lib/random';
import { LANES, PACE, type Side } from '../rules/field';
import type { Kind } from '../rules/kinds';
import { statsOf } from '../rules/ruleSets';
import { copyWorld } from '../rules/simulation';
import { openSpots, spawn } from '../rules/spawning';
import {
  isStanding,
  ticksIn,
  TICKS_PER_SECOND,
  type Order,
  type Tower,
  type Unit,
  type World,
} from '../rules/world';
import { atHumanPace, diceFor, type Tactic } from './commander';
import { defence } from './guard';
import { playOn } from './match';
import { BANK, invaders, spotAgainst, spotInLane } from './tactics';

/** The planner looks this far ahead from each option. */
export const HORIZON_TICKS = ticksIn(10);
/** One decision may simulate this many ticks. Unlike a time limit, it is the same on every device. */
export const BUDGET_TICKS = 14 * HORIZON_TICKS;

/** From here a unit takes long enough to reach the moat for the next to join it. */
const REAR = 12 * PACE;
const INVADERS_CONSIDERED = 2;

// Worth is counted in whole hit points of towers: a sum of fractions would depend on its order,
// and so break ties differently for the two sides.
const WORTH_OF_A_COOLDOWN_SECOND = 16;
const WORTH_OF_STANDING = 100;
/** A unit that is nearly beaten still strikes as hard, so it keeps this share of its worth. */
const SHARE_FOR_BEING_ALIVE = 0.3;

const priceOf = (world: World, kind: Kind): number =>
  (WORTH_OF_A_COOLDOWN_SECOND * statsOf(world, kind).cooldown) / TICKS_PER_SECOND;

const towerWorth = (tower: Tower): number =>
  isStanding(tower) ? tower.hitPoints + WORTH_OF_STANDING : 0;

function unitWorth(world: World, { kind, hitPoints }: Unit): number {
  const health = hitPoints / statsOf(world, kind).hitPoints;
  return Math.round(
    priceOf(world, kind) * (SHARE_FOR_BEING_ALIVE + (1 - SHARE_FOR_BEING_ALIVE) * health),
  );
}

const DEFENDERS = { player: atHumanPace(defence), opponent: atHumanPace(defence) };

/** How far ahead `side` ends up after `order`, if from then on both sides only defend. */
function outcomeOf(world: World, side: Side, order: Order): number {
  const future = copyWorld(world);
  spawn(future, side, order);
  const events = playOn(future, world.tick + HORIZON_TICKS, DEFENDERS);
  const sign = (owned: { side: Side }): number => (owned.side === side ? 1 : -1);
  return sum([
    ...future.towers.map((tower) => sign(tower) * towerWorth(tower)),
    ...future.units.map((unit) => sign(unit) * unitWorth(world, unit)),
    ...events.map((event) =>
      event.type === 'spawn' ? -sign(event) * priceOf(world, event.kind) : 0,
    ),
  ]);
}

/** Each of the kinds at each place worth a thought, the most pressing places first. */
function optionsOf(world: World, side: Side, kinds: readonly Kind[], seed: number): Order[] {
  const threats = invaders(world, side, -3 * PACE).slice(0, INVADERS_CONSIDERED);
  const places = new Set([
    ...threats.map((unit) => spotAgainst(world, side, unit)),
    ...[BANK, REAR].flatMap((depth) => LANES.map((lane) => spotInLane(world, side, lane, depth))),
    pick(diceFor(seed, world.tick), openSpots(world, side)),
  ]);
  return [...places].flatMap((place) => kinds.map((kind) => ({ kind, ...place })));
}

/** Plays out as many options as its budget allows, and takes the one that ends best. */
export const planner: Tactic = (world, side, kinds, seed) => {
  const options = optionsOf(world, side, kinds, seed).slice(0, BUDGET_TICKS / HORIZON_TICKS);
  const outcomes = options.map((order) => outcomeOf(world, side, order));
  return options[outcomes.indexOf(Math.max(...outcomes))];
};
