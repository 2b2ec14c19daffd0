import { depthOf, PACE, rowOf, SPOT_SPACING, type Point, type Side } from '../rules/field';
import type { Kind } from '../rules/kinds';
import { STRIDE } from '../rules/routes';
import { cooldownLeft, nearestSpot } from '../rules/spawning';
import type { Unit, World } from '../rules/world';

/** The depth of the row of spots nearest the moat. */
export const BANK = SPOT_SPACING;
/** A defender is put this far ahead of a unit that is on the move. */
const HEAD_OFF = 2 * PACE;

export const readyKinds = (world: World, side: Side): Kind[] =>
  world.hands[side].filter((kind) => cooldownLeft(world, side, kind) === 0);

/** The enemy units that have got further than `depth` into a side's half, the deepest first. */
export const invaders = (world: World, side: Side, depth: number): Unit[] =>
  world.units
    .filter((unit) => unit.side !== side && depthOf(side, unit) > depth)
    .sort((a, b) => depthOf(side, b) - depthOf(side, a));

/** The spot from which a new unit meets an invader at once. */
export function spotAgainst(world: World, side: Side, { x, y, heading, isMoving }: Unit): Point {
  const strides = isMoving ? HEAD_OFF / STRIDE : 0;
  return nearestSpot(world, side, { x: x + heading.x * strides, y: y + heading.y * strides });
}

export const spotInLane = (world: World, side: Side, lane: number, depth: number): Point =>
  nearestSpot(world, side, { x: lane, y: rowOf(side, depth) });
