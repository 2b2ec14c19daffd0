import { seededRandom } from '@/lib/random';
import type { Level, TowersRecord } from '../rules/record';
import { ticksIn } from '../rules/world';
import { atRandom } from './atRandom';
import type { Commander } from './commander';

/**
 * The range, in seconds, from which a game draws the opponent's mean delay. At one fixed pace a
 * race would be decided before it began.
 */
export const MEAN_DELAYS: Record<Level, readonly [number, number]> = {
  easy: [1.5, 5],
  normal: [0.5, 2.6],
  hard: [0.3, 1.5],
};

export function opponentOf({ level, seed }: Pick<TowersRecord, 'level' | 'seed'>): Commander {
  const [low, high] = MEAN_DELAYS[level];
  const meanDelay = low + seededRandom(seed)() * (high - low);
  return atRandom(seed, 0, ticksIn(2 * meanDelay));
}
