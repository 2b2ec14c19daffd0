import { fail, ok, type Result } from '@/lib/result';
import {
  depthOf,
  isWithin,
  laneOf,
  MOAT_HALF_WIDTH,
  nearest,
  SPOTS,
  type Point,
  type Side,
} from './field';
import { chooseTarget, headingTo } from './routes';
import { rulesOf } from './ruleSets';
import { isStanding, type Kind, type Order, type Spawn, type World } from './world';

export type TapRefusal = 'otherHalf' | 'moat';
type SpawnRefusal = 'over' | 'notStarted' | 'coolingDown' | 'notASpot';

const isClear = (world: World, spot: Point): boolean =>
  !world.towers.some((tower) => isStanding(tower) && isWithin(tower.radius, tower, spot));

export const openSpots = (world: World, side: Side): Point[] =>
  SPOTS[side].filter((spot) => isClear(world, spot));

export const nearestSpot = (world: World, side: Side, point: Point): Point =>
  nearest(point, openSpots(world, side))!;

/** Where the player's tap puts a unit. */
export function snap(world: World, tap: Point): Result<Point, TapRefusal> {
  const depth = depthOf('player', tap);
  if (depth <= -MOAT_HALF_WIDTH) return fail('otherHalf');
  return depth < 0 ? fail('moat') : ok(nearestSpot(world, 'player', tap));
}

/** In ticks. */
export const cooldownLeft = (world: World, side: Side, kind: Kind): number =>
  Math.max(0, world.readyAt[side][kind] - world.tick);

function refusal(world: World, side: Side, order: Order): SpawnRefusal | undefined {
  if (world.ending) return 'over';
  if (world.spawnCount === 0 && side !== 'player') return 'notStarted';
  if (cooldownLeft(world, side, order.kind) > 0) return 'coolingDown';
  const isSpot = SPOTS[side].some(({ x, y }) => x === order.x && y === order.y);
  return isSpot && isClear(world, order) ? undefined : 'notASpot';
}

/** Adds a unit to the world, or leaves the world as it is and says why. */
export function spawn(world: World, side: Side, order: Order): Result<Spawn, SpawnRefusal> {
  const reason = refusal(world, side, order);
  if (reason) return fail(reason);
  const { kind, x, y } = order;
  const { cooldown, hitPoints } = rulesOf(world).kinds[kind];
  const lane = laneOf(order);
  const target = chooseTarget(world, side, order, lane);
  world.units.push({
    id: world.spawnCount++,
    side,
    kind,
    spawnedAt: world.tick,
    lane,
    x,
    y,
    heading: headingTo(order, world.towers[target]!),
    isMoving: false,
    leg: kind === 'plane' ? 'toTower' : 'toBridge',
    target,
    hitPoints,
    strikesAt: 0,
  });
  world.readyAt[side][kind] = world.tick + cooldown;
  return ok({ tick: world.tick, side, kind, x, y });
}
