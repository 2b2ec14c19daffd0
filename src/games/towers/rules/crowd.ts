import {
  BRIDGE_HALF_WIDTH,
  depthOf,
  HEIGHT,
  isWithin,
  MIDLINE,
  MOAT_HALF_WIDTH,
  PACE,
  rowOf,
  squaredDistance,
  WIDTH,
  type Point,
} from './field';
import { KINDS } from './kinds';
import { BRIDGE_END, CLEARANCE, move, STRIDE, targetOf } from './routes';
import { isStanding, type Unit, type World } from './world';

/** Units nearer than this, centre to centre, make room for each other. */
export const SPACING = 1.6 * PACE;
/** A smaller overlap than this is ignored, so that a crowd comes to rest. */
const GIVE = 0.05 * PACE;
/** The most that one neighbour moves a unit in a tick. Two nudges outdo a stride. */
export const NUDGE = 0.7 * STRIDE;
/** Neighbours in single file part as if they stood this far to one side, so that one can pass. */
const SIDESTEP = 0.6 * PACE;
/** A nudge leaves a walker at least this far from the water. */
const BRINK = 0.2 * PACE;

const isInLine = (unit: Unit, x: number): boolean =>
  Math.abs(x - unit.lane) <= BRIDGE_HALF_WIDTH - BRINK;

/** A unit's goal follows from where it stands, since a crowd can push it past a waypoint, or back. */
function goalOf(world: World, unit: Unit): Point {
  const depth = depthOf(unit.side, unit);
  if (unit.kind === 'plane' || depth <= -MOAT_HALF_WIDTH - BRINK) return targetOf(world, unit);
  const isCrossing = depth <= BRIDGE_END + STRIDE && isInLine(unit, unit.x);
  return isCrossing
    ? { x: unit.x, y: rowOf(unit.side, -BRIDGE_END) }
    : { x: unit.lane, y: rowOf(unit.side, BRIDGE_END) };
}

function hasRoomAt(world: World, unit: Unit, place: Point): boolean {
  const { x, y } = place;
  if (x < 0 || x > WIDTH || y < 0 || y > HEIGHT) return false;
  const isOverMoat = Math.abs(y - MIDLINE) < MOAT_HALF_WIDTH + BRINK;
  if (isOverMoat && unit.kind !== 'plane' && !isInLine(unit, x)) return false;
  return !world.towers.some(
    (tower) =>
      isWithin(tower.radius + CLEARANCE - STRIDE, tower, place) &&
      isStanding(tower) &&
      squaredDistance(tower, place) < squaredDistance(tower, unit),
  );
}

/** Whether `unit` gives way to the right or the left. It never asks whose side either is on. */
const wayPast = (unit: Unit, other: Unit): number =>
  Math.sign(
    unit.x - other.x ||
      unit.spawnedAt - other.spawnedAt ||
      KINDS.indexOf(unit.kind) - KINDS.indexOf(other.kind),
  );

/** How `other` pushes `unit`. It is pushed just as much the other way. */
function nudgeOf(unit: Unit, other: Unit): Point {
  const overlap = SPACING - (Math.sqrt(squaredDistance(unit, other)) | 0);
  const push = Math.min(NUDGE, overlap >> 1);
  const across = wayPast(unit, other) * Math.max(SIDESTEP, Math.abs(unit.x - other.x));
  const along = unit.y - other.y;
  const length = Math.sqrt(across * across + along * along) || 1;
  return { x: ((across * push) / length) | 0, y: ((along * push) / length) | 0 };
}

/** The sum of the nudges on each unit, as x, y, x, y… */
function nudgesOf(units: readonly Unit[]): number[] {
  const sums: number[] = [];
  for (let first = 0; first < units.length; first++) {
    const unit = units[first]!;
    sums.push(0, 0);
    for (let second = 0; second < first; second++) {
      const other = units[second]!;
      if (!isWithin(SPACING - GIVE, unit, other)) continue;
      const { x, y } = nudgeOf(unit, other);
      sums[2 * first]! += x;
      sums[2 * first + 1]! += y;
      sums[2 * second]! -= x;
      sums[2 * second + 1]! -= y;
    }
  }
  return sums;
}

/** A unit that is pushed against a wall or the water slides along it. */
function giveWay(world: World, unit: Unit, x: number, y: number): void {
  if (x !== 0 && hasRoomAt(world, unit, { x: unit.x + x, y: unit.y })) unit.x += x;
  if (y !== 0 && hasRoomAt(world, unit, { x: unit.x, y: unit.y + y })) unit.y += y;
}

/** Units take their strides, and then make room. Every nudge is chosen before any is made. */
export function marchApart(world: World): void {
  for (const unit of world.units) if (unit.isMoving) move(world, unit, goalOf(world, unit));
  const sums = nudgesOf(world.units);
  world.units.forEach((unit, index) => {
    giveWay(world, unit, sums[2 * index]!, sums[2 * index + 1]!);
  });
}
