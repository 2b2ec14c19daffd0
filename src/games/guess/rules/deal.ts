import { randomInteger, type Random } from '@/core/lib/random';
import { enoughTries, type SetUp } from './levels';
import type { GuessRecord, Run } from './record';

export function deal(setUp: SetUp, run: Run, random: Random): GuessRecord {
  const { level, low, high, tries, isSwapped } = setUp;
  return {
    level,
    low,
    high,
    tries: isSwapped ? Math.max(tries, enoughTries(setUp)) : tries,
    secret: isSwapped ? null : randomInteger(random, low, high),
    moves: [],
    run,
  };
}
