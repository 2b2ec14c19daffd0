import { pick } from '@/core/lib/random';
import { isWithin, LANES, MOAT_HALF_WIDTH, PACE, type Side } from '../rules/field';
import type { Kind } from '../rules/kinds';
import { statsOf } from '../rules/ruleSets';
import { bridgesOf, ticksIn, type Order, type Unit, type World } from '../rules/world';
import { diceFor, type Tactic } from './commander';
import { BANK, invaders, readyKinds, spotAgainst, spotInLane } from './tactics';
import { isLesson, subjectOf } from '../rules/campaign';

/** The Guard keeps a ready kind back for this long, in case its prey turns up. */
export const PATIENCE_TICKS = ticksIn(0.5);
const COVERED_WITHIN = 4 * PACE;
/** An invader that has got this far is about to reach a tower. */
const DANGER_DEPTH = 5 * PACE;

const hunts = (world: World, hunter: Kind, prey: Kind): boolean =>
  statsOf(world, hunter).prey === prey;

/** Sends the hunter of the deepest invader that has none near it yet. */
export function defence(
  world: World,
  side: Side,
  kinds: readonly Kind[] = readyKinds(world, side),
): Order | undefined {
  if (kinds.length === 0) return undefined;
  const isCovered = (invader: Unit): boolean =>
    world.units.some(
      (unit) =>
        unit.side === side &&
        hunts(world, unit.kind, invader.kind) &&
        isWithin(COVERED_WITHIN, unit, invader),
    );
  for (const invader of invaders(world, side, -MOAT_HALF_WIDTH)) {
    const kind = kinds.find((each) => hunts(world, each, invader.kind));
    if (kind && !isCovered(invader)) return { kind, ...spotAgainst(world, side, invader) };
  }
  return undefined;
}

/** Attacks from the bank, in a lane with no enemy in it if there is one. */
export function attack(world: World, side: Side, kind: Kind, seed: number): Order {
  const lanes = kind === 'plane' ? LANES : bridgesOf(world);
  const quiet = lanes.filter(
    (lane) => !world.units.some((unit) => unit.side !== side && unit.lane === lane),
  );
  const lane = pick(diceFor(seed, world.tick), quiet.length > 0 ? quiet : lanes);
  return { kind, ...spotInLane(world, side, lane, BANK) };
}

/** A kind that has waited long enough goes at any danger but its own hunter, or else attacks. */
const spare: Tactic = (world, side, kinds, seed) => {
  const kind = kinds.find((each) => world.tick >= world.readyAt[side][each] + PATIENCE_TICKS);
  if (!kind) return undefined;
  const invader =
    !statsOf(world, kind).neverStops &&
    invaders(world, side, DANGER_DEPTH).find((unit) => !hunts(world, unit.kind, kind));
  return invader ? { kind, ...spotAgainst(world, side, invader) } : attack(world, side, kind, seed);
};

/** Defends and counters by rule. */
export const guard: Tactic = (world, side, kinds, seed) =>
  defence(world, side, kinds) ?? spare(world, side, kinds, seed);

/** What a lesson points at: the hunter of the one kind that comes, and a good spot for it. */
export function hintOf(world: World): Order | undefined {
  if (!isLesson(world) || world.ending) return undefined;
  if (world.spawnCount > 0) return defence(world, 'player');
  const hunter = subjectOf(world);
  return hunter && attack(world, 'player', hunter, 0);
}
