import { seededRandom } from '@/lib/random';
import type { Level, TowersRecord } from '../rules/record';
import { ticksIn } from '../rules/world';
import { atRandom } from './atRandom';
import type { Commander } from './commander';
import { guard } from './guard';
import { atHumanPace, REACTION_TICKS } from './humanPace';
import { planner } from './planner';

export type SetUp = Pick<TowersRecord, 'mode' | 'level' | 'seed'>;

/**
 * The range, in seconds, from which a Classic game draws the opponent's mean delay. At one fixed
 * pace a race would be decided before it began.
 */
export const MEAN_DELAYS: Record<Level, readonly [number, number]> = {
  easy: [1.5, 5],
  normal: [0.5, 2.6],
  hard: [0.3, 1.5],
};

export const LONGEST_DAYDREAM_TICKS = ticksIn(4);

const BATTLE_OPPONENTS: Record<Level, (seed: number) => Commander> = {
  easy: (seed) => atRandom(seed, REACTION_TICKS, LONGEST_DAYDREAM_TICKS),
  normal: guard,
  hard: planner,
};

export function opponentOf({ mode, level, seed }: SetUp): Commander {
  if (mode === 'battle') return atHumanPace(BATTLE_OPPONENTS[level](seed));
  const [low, high] = MEAN_DELAYS[level];
  const meanDelay = low + seededRandom(seed)() * (high - low);
  return atRandom(seed, 0, ticksIn(2 * meanDelay));
}
