import { pick } from '@/lib/random';
import { HUNTER, PREY } from '../rules/battle';
import { isWithin, LANES, MOAT_HALF_WIDTH, PACE, type Side } from '../rules/field';
import { ticksIn, type Kind, type Order, type Unit, type World } from '../rules/world';
import { diceFor, type Commander } from './commander';
import { BANK, invaders, readyKinds, spotAgainst, spotInLane } from './tactics';

/** How long it keeps a ready kind back, in case its prey turns up. */
export const PATIENCE_TICKS = ticksIn(0.5);
const COVERED_WITHIN = 4 * PACE;
/** An invader that has got this far is about to reach a tower. */
const DANGER_DEPTH = 5 * PACE;

/** Sends the hunter of the deepest invader that has none near it yet. */
export const defence: Commander = (world, side) => {
  const ready = readyKinds(world, side);
  const isCovered = (invader: Unit): boolean =>
    world.units.some(
      (unit) =>
        unit.side === side &&
        PREY[unit.kind] === invader.kind &&
        isWithin(COVERED_WITHIN, unit, invader),
    );
  const threat = invaders(world, side, -MOAT_HALF_WIDTH).find(
    (invader) => ready.includes(HUNTER[invader.kind]) && !isCovered(invader),
  );
  return threat && { kind: HUNTER[threat.kind], ...spotAgainst(world, side, threat) };
};

/** From the bank, in a lane with no enemy in it if there is one. */
export function attack(world: World, side: Side, kind: Kind, seed: number): Order {
  const quiet = LANES.filter(
    (lane) => !world.units.some((unit) => unit.side !== side && unit.lane === lane),
  );
  const lane = pick(diceFor(seed, world.tick), quiet.length > 0 ? quiet : LANES);
  return { kind, ...spotInLane(world, side, lane, BANK) };
}

/** A kind that has waited long enough goes at any danger but its own hunter, or else attacks. */
function spare(world: World, side: Side, seed: number): Order | undefined {
  const kind = readyKinds(world, side).find(
    (each) => world.tick >= world.readyAt[side][each] + PATIENCE_TICKS,
  );
  if (!kind) return undefined;
  const invader = invaders(world, side, DANGER_DEPTH).find((unit) => unit.kind !== HUNTER[kind]);
  return invader ? { kind, ...spotAgainst(world, side, invader) } : attack(world, side, kind, seed);
}

/** Defends and counters by rule. */
export const guard =
  (seed: number): Commander =>
  (world, side) =>
    defence(world, side) ?? spare(world, side, seed);
