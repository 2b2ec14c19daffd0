import { boostOf } from './bells';
import { isWithin, squaredDistance } from './field';
import type { Kind } from './kinds';
import { hasArrived, headingTo, targetOf } from './routes';
import {
  isStanding,
  rushStart,
  ticksIn,
  type Blow,
  type RuleSet,
  type Tower,
  type Unit,
  type World,
} from './world';

/** Units and towers all strike at this one rhythm. */
export const TICKS_BETWEEN_BLOWS = ticksIn(1);

interface Fight {
  /** A blow on prey counts this many times. */
  readonly preyFactor: number;
  readonly shotDamage: number;
  /** The range is measured from a tower's centre. */
  readonly shotRange: number;
  /** How far a unit may be jostled from its tower and go on striking it. */
  readonly towerSlack: number;
}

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
    if (rank >= bestRank) continue;
    foe = unit;
    bestRank = rank;
  }
  return foe;
}

const enemiesWithin = (world: World, unit: Unit, reach: number): Unit[] =>
  world.units.filter((other) => other.side !== unit.side && isWithin(reach, unit, other));

function spreadInk(world: World, { kinds }: RuleSet): void {
  for (const unit of world.units) unit.isInked = false;
  for (const unit of world.units) {
    const { puddle } = kinds[unit.kind]!;
    if (!puddle) continue;
    for (const enemy of enemiesWithin(world, unit, puddle)) enemy.isInked = enemy.kind !== 'plane';
  }
}

/** A unit strikes at half its pace in ink, and on the run. */
function isRested(world: World, unit: Unit): boolean {
  const delay = unit.isInked || unit.isMoving ? TICKS_BETWEEN_BLOWS : 0;
  return world.tick >= unit.strikesAt + delay;
}

function unitsStrike(world: World, rules: RuleSet, numbers: Fight, blows: Blow[]): void {
  const rush = world.tick >= rushStart(world, rules) ? rules.rush : undefined;
  for (const unit of world.units) {
    const stats = rules.kinds[unit.kind]!;
    const { reach, prey, neverStops, hitsAllRound } = stats;
    const isAtTower = hasArrived(world, unit, unit.isMoving ? 0 : numbers.towerSlack);
    const foe = isAtTower ? undefined : foeOf(world, unit, reach, prey);
    const victim = isAtTower ? targetOf(world, unit) : foe;
    unit.isMoving = rush || neverStops ? !isAtTower : !victim;
    if (!victim || !isRested(world, unit)) continue;
    unit.heading = headingTo(unit, victim);
    const damage = stats.damage * boostOf(unit, 'damage');
    if (isAtTower) {
      const factor = rush?.towerFactor ?? 1;
      blows.push({ striker: unit, victim, damage: damage * factor, isOnPrey: false });
    }
    for (const each of hitsAllRound ? enemiesWithin(world, unit, reach) : foe ? [foe] : []) {
      // A golden unit is nobody's prey.
      const isOnPrey = each.kind === prey && !each.isGolden;
      const factor = isOnPrey ? numbers.preyFactor : 1;
      blows.push({ striker: unit, victim: each, damage: damage * factor, isOnPrey });
    }
  }
}

function towersShoot(world: World, { shotRange, shotDamage }: Fight, blows: Blow[]): void {
  for (const tower of world.towers) {
    if (!isStanding(tower) || world.tick < tower.strikesAt) continue;
    const victim = foeOf(world, tower, shotRange);
    if (victim) blows.push({ striker: tower, victim, damage: shotDamage, isOnPrey: false });
  }
}

/** How units and towers engage in a Battle. */
export const fight =
  (numbers: Fight): RuleSet['engage'] =>
  (world, rules) => {
    const blows: Blow[] = [];
    spreadInk(world, rules);
    unitsStrike(world, rules, numbers, blows);
    if (world.twist?.type !== 'quietTowers') towersShoot(world, numbers, blows);
    for (const { striker } of blows) striker.strikesAt = world.tick + TICKS_BETWEEN_BLOWS;
    return blows;
  };
