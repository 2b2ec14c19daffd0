import {
  isWithin,
  MOAT_HALF_WIDTH,
  nearest,
  PACE,
  rivalOf,
  rowOf,
  squaredDistance,
  type Point,
  type Side,
} from './field';
import {
  isShielded,
  isStanding,
  standingTowers,
  TICKS_PER_SECOND,
  type Tower,
  type Unit,
  type World,
} from './world';

/** How far every unit moves in a tick. */
export const STRIDE = (2 * PACE) / TICKS_PER_SECOND;

/** Walkers keep this far from walls and water. It exceeds a stride, so corners need no slowing. */
export const CLEARANCE = 0.4 * PACE;
export const BRIDGE_END = MOAT_HALF_WIDTH + CLEARANCE;

/** The index of the nearest tower that a side may attack. A tie goes to the one in `lane`. */
export function chooseTarget(world: World, side: Side, from: Point, lane: number): number {
  const open = standingTowers(world, rivalOf(side))
    .filter((tower) => !isShielded(world, tower))
    .sort((a, b) => Math.abs(a.x - lane) - Math.abs(b.x - lane));
  return world.towers.indexOf(nearest(from, open)!);
}

export const targetOf = (world: World, unit: Unit): Tower => world.towers[unit.target]!;

export function hasArrived(world: World, unit: Unit, slack = 0): boolean {
  const tower = targetOf(world, unit);
  return isWithin(tower.radius + CLEARANCE + slack, unit, tower);
}

/** Rounds toward zero, which treats up and down alike. */
function strideAlong(x: number, y: number): Point {
  const length = Math.sqrt(x * x + y * y) || 1;
  return { x: ((x * STRIDE) / length) | 0, y: ((y * STRIDE) / length) | 0 };
}

export const headingTo = (from: Point, to: Point): Point =>
  strideAlong(to.x - from.x, to.y - from.y);

/** Moves the unit on to its next leg, if this one is as good as done. */
function nextWaypoint(world: World, unit: Unit): Point {
  if (unit.leg === 'toBridge') {
    const nearEnd = { x: unit.lane, y: rowOf(unit.side, BRIDGE_END) };
    if (!isWithin(STRIDE, unit, nearEnd)) return nearEnd;
    unit.leg = 'onBridge';
  }
  if (unit.leg === 'onBridge') {
    const farEnd = { x: unit.lane, y: rowOf(unit.side, -BRIDGE_END) };
    if (!isWithin(STRIDE, unit, farEnd)) return farEnd;
    unit.leg = 'toTower';
  }
  return targetOf(world, unit);
}

function isInTheWay(tower: Tower, from: Point, goal: Point): boolean {
  const pathX = goal.x - from.x;
  const pathY = goal.y - from.y;
  const ahead = pathX * (tower.x - from.x) + pathY * (tower.y - from.y);
  const squaredLength = pathX * pathX + pathY * pathY;
  if (ahead <= 0 || ahead >= squaredLength) return false;
  const aside = pathX * (tower.y - from.y) - pathY * (tower.x - from.x);
  return Math.abs(aside) < (tower.radius + CLEARANCE) * Math.sqrt(squaredLength);
}

/** Along the tangent that leads more nearly to the goal, or the left one if they are alike. */
function headingRound(tower: Tower, from: Point, goal: Point): Point {
  const x = tower.x - from.x;
  const y = tower.y - from.y;
  const berth = tower.radius + CLEARANCE;
  const tangent = Math.sqrt(Math.max(0, squaredDistance(from, tower) - berth * berth)) | 0;
  const bearing = x * (goal.y - from.y) - y * (goal.x - from.x);
  const turn = berth * Math.sign(bearing || y);
  return strideAlong(x * tangent - y * turn, y * tangent + x * turn);
}

function obstacle(world: World, unit: Unit, goal: Point): Tower | undefined {
  if (unit.kind === 'plane') return undefined;
  let first: Tower | undefined;
  for (const tower of world.towers) {
    if (!isStanding(tower) || !isInTheWay(tower, unit, goal)) continue;
    if (!first || squaredDistance(unit, tower) < squaredDistance(unit, first)) first = tower;
  }
  return first;
}

/** A whole stride, or half of one in ink: a corner changes the heading and never the speed. */
export function move(world: World, unit: Unit, goal: Point): void {
  const tower = obstacle(world, unit, goal);
  const stride = tower ? headingRound(tower, unit, goal) : headingTo(unit, goal);
  unit.heading = unit.isInked ? { x: (stride.x / 2) | 0, y: (stride.y / 2) | 0 } : stride;
  unit.x += unit.heading.x;
  unit.y += unit.heading.y;
}

/** Every unit keeps exactly to its route, and passes through any other. */
export function marchInFile(world: World): void {
  for (const unit of world.units) if (unit.isMoving) move(world, unit, nextWaypoint(world, unit));
}
