import { seededRandom } from '@/core/lib/random';
import type { Level, TowersRecord } from '../rules/record';
import { ticksIn } from '../rules/world';
import { atRandom } from './atRandom';
import type { Commander } from './commander';
import { DAYDREAMER, GENERAL, GUARD, habitsAt, withHabits } from './skill';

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

/** Whoever plays the top half, unless that is a person. */
export function opponentOf({ mode, opponent, seed }: SetUp): Commander | undefined {
  if (opponent.type === 'person') return undefined;
  if (opponent.type === 'stage') return withHabits(habitsAt(opponent.skill), seed);
  const { level } = opponent;
  return mode === 'battle' ? withHabits(habitsAt(SKILLS[level]), seed) : racer(level, seed);
}
