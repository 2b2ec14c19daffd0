import { pick, randomInteger } from '@/core/lib/random';
import { KINDS } from '../rules/kinds';
import { openSpots } from '../rules/spawning';
import { ticksIn } from '../rules/world';
import { atHumanPace, diceFor, REACTION_TICKS, type Commander } from './commander';
import { guard } from './guard';
import { planner } from './planner';
import { readyKinds } from './tactics';

/** Skill runs from 0 to 100, and the three opponents have these values. */
export const DAYDREAMER = 0;
export const GUARD = 70;
export const GENERAL = 100;

/** All that sets one Battle player apart from another. */
export interface Habits {
  /** The opponent sees an enemy, and on average a ready kind, this many ticks late. */
  readonly lateness: number;
  /** This percentage of orders send a random ready kind to a random spot. */
  readonly wrongPicks: number;
  /** This percentage of decisions are made by simulating ahead, and not by rule. */
  readonly lookingAhead: number;
}

const DAYDREAM = { lateness: ticksIn(2.5), wrongPicks: 60 };

/** Mistakes fall as skill rises to the Guard's. Above that, looking ahead grows. */
export function habitsAt(skill: number): Habits {
  const fault = (worst: number): number => Math.round((worst * Math.max(0, GUARD - skill)) / GUARD);
  return {
    lateness: fault(DAYDREAM.lateness),
    wrongPicks: fault(DAYDREAM.wrongPicks),
    lookingAhead: Math.round((100 * Math.max(0, skill - GUARD)) / (GENERAL - GUARD)),
  };
}

export function withHabits(
  { lateness, wrongPicks, lookingAhead }: Habits,
  seed: number,
): Commander {
  const decide: Commander = (world, side) => {
    // These occasions are negative, so that none has the dice of a tick.
    const kinds = readyKinds(world, side).filter((kind) => {
      const readyAt = world.readyAt[side][kind];
      const dice = diceFor(seed, -1 - readyAt * KINDS.length - KINDS.indexOf(kind));
      return world.tick >= readyAt + randomInteger(dice, 0, 2 * lateness);
    });
    if (kinds.length === 0) return undefined;
    const dice = diceFor(~seed, world.tick);
    const happens = (percent: number): boolean => randomInteger(dice, 0, 99) < percent;
    const order = (happens(lookingAhead) ? planner : guard)(world, side, kinds, seed);
    return order && happens(wrongPicks)
      ? { kind: pick(dice, kinds), ...pick(dice, openSpots(world, side)) }
      : order;
  };
  return atHumanPace(decide, Math.max(REACTION_TICKS, lateness));
}
