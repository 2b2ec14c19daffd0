import { pick, randomInteger } from '@/core/lib/random';
import { KINDS } from '../rules/kinds';
import { openSpots } from '../rules/spawning';
import { ticksIn } from '../rules/world';
import { diceFor, type Commander } from './commander';
import { guard } from './guard';
import { atHumanPace, REACTION_TICKS } from './humanPace';
import { planner } from './planner';
import { readyKinds } from './tactics';

/** Three points on the dial of skill. */
export const DAYDREAMER = 0;
export const GUARD = 70;
export const GENERAL = 100;

/** All that sets one Battle player apart from another. */
export interface Habits {
  /** In ticks: how late it is to see an enemy and, on average, to see that a kind is ready. */
  readonly lateness: number;
  /** Of 100 orders, how many are any ready kind on any spot. */
  readonly wrongPicks: number;
  /** Of 100 decisions, how many are played ahead, and not made by rule. */
  readonly lookingAhead: number;
}

const DAYDREAM = { lateness: ticksIn(2.5), wrongPicks: 60 };

/** Up to the Guard it sheds its faults. From there it looks ahead more and more. */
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
    // Negative occasions, which no tick can share.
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
