import { fail, ok, type Result } from '@/core/lib/result';
import { boostOf, goldenHeld, isRinging } from './bells';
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
import type { Kind } from './kinds';
import { chooseTarget, headingTo } from './routes';
import { rulesOf, statsOf } from './ruleSets';
import { bridgesOf, isStanding, rushStart, type Order, type Spawn, type World } from './world';

export type TapRefusal = 'otherHalf' | 'moat';
type SpawnRefusal = 'over' | 'ringing' | 'notStarted' | 'notInHand' | 'coolingDown' | 'notASpot';

const isClear = (world: World, spot: Point): boolean =>
  !world.towers.some((tower) => isStanding(tower) && isWithin(tower.radius, tower, spot));

export const openSpots = (world: World, side: Side): Point[] =>
  SPOTS[side].filter((spot) => isClear(world, spot));

/** A tie goes to the spot nearer the moat, and then to the left one. */
export function nearestSpot(world: World, side: Side, point: Point): Point {
  const spot = nearest(point, SPOTS[side])!;
  return isClear(world, spot) ? spot : nearest(point, openSpots(world, side))!;
}

/** Where a person's tap puts a unit. */
export function snap(world: World, side: Side, tap: Point): Result<Point, TapRefusal> {
  const depth = depthOf(side, tap);
  if (depth <= -MOAT_HALF_WIDTH) return fail('otherHalf');
  return depth < 0 ? fail('moat') : ok(nearestSpot(world, side, tap));
}

export const isRush = (world: World): boolean => world.tick >= rushStart(world, rulesOf(world));

/** Returns the ticks to wait after a unit sent now. A wait that runs into the rush is shortened. */
export function cooldownOf(world: World, kind: Kind): number {
  const { cooldown } = statsOf(world, kind);
  const untilRush = Math.max(0, rushStart(world, rulesOf(world)) - world.tick);
  return Math.min(cooldown, untilRush + (cooldown >> 1));
}

/** Returns the ticks until a kind is ready. A golden unit is ready at once. */
export const cooldownLeft = (world: World, side: Side, kind: Kind): number =>
  goldenHeld(world, side, kind) > 0 ? 0 : Math.max(0, world.readyAt[side][kind] - world.tick);

function refusal(world: World, side: Side, order: Order): SpawnRefusal | undefined {
  if (world.ending) return 'over';
  if (isRinging(world)) return 'ringing';
  const isEarly = world.isFaceToFace
    ? world.notReady.length > 0
    : world.spawnCount === 0 && side !== 'player';
  if (isEarly) return 'notStarted';
  if (!world.hands[side].includes(order.kind)) return 'notInHand';
  if (cooldownLeft(world, side, order.kind) > 0) return 'coolingDown';
  const isSpot = SPOTS[side].some(({ x, y }) => x === order.x && y === order.y);
  return isSpot && isClear(world, order) ? undefined : 'notASpot';
}

function nextReadyAt(world: World, side: Side, kind: Kind): number {
  const cooldown = cooldownOf(world, kind);
  const waited = rulesOf(world).creditsWaiting ? world.tick - world.readyAt[side][kind] : 0;
  return world.tick + cooldown - Math.min(waited, cooldown >> 1);
}

/** A walker whose nearest bridge is out takes the other. */
function laneFor(world: World, order: Order): number {
  const lane = laneOf(order);
  const bridges = bridgesOf(world);
  return order.kind === 'plane' || bridges.includes(lane) ? lane : bridges[0]!;
}

/** Takes a golden unit of this kind from the tray if there is one, or else starts the cooldown. */
function pay(world: World, side: Side, kind: Kind): Pick<Spawn, 'isGolden'> {
  const { bells } = world;
  if (!bells || goldenHeld(world, side, kind) === 0) {
    world.readyAt[side][kind] = nextReadyAt(world, side, kind);
    return {};
  }
  world.bells = { ...bells, held: bells.held.toSpliced(bells.held.indexOf(kind), 1) };
  return { isGolden: true };
}

/** Adds a unit to the world, or leaves the world as it is and says why. */
export function spawn(world: World, side: Side, order: Order): Result<Spawn, SpawnRefusal> {
  const reason = refusal(world, side, order);
  if (reason) return fail(reason);
  const { kind, x, y } = order;
  const lane = laneFor(world, order);
  const target = chooseTarget(world, side, order, lane);
  const rank = pay(world, side, kind);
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
    isInked: false,
    leg: kind === 'plane' ? 'toTower' : 'toBridge',
    target,
    hitPoints: statsOf(world, kind).hitPoints * boostOf(rank, 'hitPoints'),
    strikesAt: 0,
    ...rank,
  });
  return ok({ tick: world.tick, side, kind, x, y, ...rank });
}
