import { PACE, squaredDistance } from './field';
import { hasArrived, headingTo, targetOf } from './routes';
import {
  hitPointsOf,
  isStanding,
  standingTowers,
  ticksIn,
  type Blow,
  type Ending,
  type Kind,
  type RuleSet,
  type Tower,
  type Unit,
  type World,
} from './world';

/** The eraser rubs out the pencil, the pencil pierces the plane, the plane swoops on the eraser. */
export const PREY: Record<Kind, Kind> = { eraser: 'pencil', pencil: 'plane', plane: 'eraser' };
export const HUNTER: Record<Kind, Kind> = { pencil: 'eraser', plane: 'pencil', eraser: 'plane' };
/** A blow on prey counts this many times. */
export const PREY_FACTOR = 4;
export const REACH: Record<Kind, number> = {
  pencil: 3 * PACE,
  eraser: 2 * PACE,
  plane: 2.5 * PACE,
};
export const TOWER_SHOT = { range: 5 * PACE, damage: 5 };
/** Units and towers all strike at this one rhythm. */
export const TICKS_BETWEEN_BLOWS = ticksIn(1);

/** The nearest enemy unit in reach, with prey before all others. Of two alike, the older. */
function foeOf(world: World, striker: Unit | Tower, reach: number, prey?: Kind): Unit | undefined {
  const limit = reach * reach;
  let foe: Unit | undefined;
  let bestRank = Infinity;
  for (const unit of world.units) {
    if (unit.side === striker.side) continue;
    const distance = squaredDistance(striker, unit);
    if (distance > limit) continue;
    const rank = unit.kind === prey ? distance : distance + limit + 1;
    if (rank < bestRank) [foe, bestRank] = [unit, rank];
  }
  return foe;
}

function unitsStrike(world: World, blows: Blow[]): void {
  for (const unit of world.units) {
    const prey = PREY[unit.kind];
    const isAtTower = hasArrived(world, unit);
    const foe = isAtTower ? undefined : foeOf(world, unit, REACH[unit.kind], prey);
    const victim = isAtTower ? targetOf(world, unit) : foe;
    unit.isMoving = !victim;
    if (!victim || world.tick < unit.strikesAt) continue;
    const isOnPrey = foe?.kind === prey;
    const damage = BATTLE.kinds[unit.kind].damage * (isOnPrey ? PREY_FACTOR : 1);
    blows.push({ striker: unit, victim, damage, isOnPrey });
    unit.heading = headingTo(unit, victim);
  }
}

function towersShoot(world: World, blows: Blow[]): void {
  for (const tower of world.towers) {
    if (!isStanding(tower) || world.tick < tower.strikesAt) continue;
    const victim = foeOf(world, tower, TOWER_SHOT.range);
    if (victim) blows.push({ striker: tower, victim, damage: TOWER_SHOT.damage, isOnPrey: false });
  }
}

function countUp(world: World): Ending {
  const towers = standingTowers(world, 'player').length - standingTowers(world, 'opponent').length;
  const lead = towers || hitPointsOf(world, 'player') - hitPointsOf(world, 'opponent');
  if (lead === 0) return { result: 'drawn', cause: 'level' };
  return { result: lead > 0 ? 'won' : 'lost', cause: towers ? 'towers' : 'hitPoints' };
}

/** A fight: units stop for enemies in reach, stay at a tower until the end, and towers shoot. */
export const BATTLE: RuleSet = {
  kinds: {
    pencil: { damage: 8, cooldown: ticksIn(3), hitPoints: 40 },
    eraser: { damage: 16, cooldown: ticksIn(8), hitPoints: 90 },
    plane: { damage: 12, cooldown: ticksIn(5), hitPoints: 60 },
  },
  towerHitPoints: { red: 300, green: 600 },

  engage(world) {
    const blows: Blow[] = [];
    unitsStrike(world, blows);
    towersShoot(world, blows);
    for (const { striker } of blows) striker.strikesAt = world.tick + TICKS_BETWEEN_BLOWS;
    return blows;
  },

  whenBothGreensFall: 'drawn',
  whenTimeIsUp: countUp,
};
