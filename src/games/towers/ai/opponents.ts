import { pick, seededRandom } from '@/core/lib/random';
import type { Level, TowersRecord } from '../rules/record';
import { ticksIn } from '../rules/world';
import { diceFor, type Commander } from './commander';
import { DAYDREAMER, GENERAL, GUARD, habitsAt, withHabits } from './skill';
import { openSpots } from '../rules/spawning';

/** Spawns each kind on any open spot, up to `latest` ticks after its cooldown ends. */
export function atRandom(seed: number, latest: number): Commander {
  return (world, side) => {
    const hand = world.hands[side];
    for (const [index, kind] of hand.entries()) {
      const readyAt = world.readyAt[side][kind];
      if (world.tick < readyAt) continue;
      const dice = diceFor(seed, readyAt * hand.length + index);
      const delay = Math.round(dice() * latest);
      if (world.tick >= readyAt + delay) return { kind, ...pick(dice, openSpots(world, side)) };
    }
    return undefined;
  };
}

export type SetUp = Pick<TowersRecord, 'mode' | 'opponent' | 'seed'>;

/**
 * The range, in seconds, from which a Classic game draws the opponent's mean delay. At one fixed
 * pace a race would be decided before it began.
 */
export const MEAN_DELAYS: Record<Level, readonly [number, number]> = {
  easy: [1.5, 5],
  normal: [0.5, 2.6],
  hard: [0.3, 1.5],
};

const SKILLS: Record<Level, number> = { easy: DAYDREAMER, normal: GUARD, hard: GENERAL };

function racer(level: Level, seed: number): Commander {
  const [low, high] = MEAN_DELAYS[level];
  const meanDelay = low + seededRandom(seed)() * (high - low);
  return atRandom(seed, ticksIn(2 * meanDelay));
}

/** Returns the commander of the top half, or nothing if a person plays it. */
export function opponentOf({ mode, opponent, seed }: SetUp): Commander | undefined {
  if (opponent.type === 'person') return undefined;
  if (opponent.type !== 'computer') return withHabits(habitsAt(opponent.skill), seed);
  const { level } = opponent;
  return mode === 'battle' ? withHabits(habitsAt(SKILLS[level]), seed) : racer(level, seed);
}
