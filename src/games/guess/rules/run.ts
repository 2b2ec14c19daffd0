import { randomInteger, type Random } from '@/core/lib/random';
import { isOver, type GuessState } from './turns';
import type { GuessRecord, Run } from './record';
import { enoughTries, type SetUp } from './levels';

export const NEW_RUN: Run = { games: 0, wins: 0, fewestTries: null, triesInWins: 0 };

/** Only a finished game in which the player did the guessing counts. */
export function runAfter(run: Run, game: GuessState): Run {
  if (!isOver(game) || game.secret === null) return run;
  if (game.status !== 'found') return { ...run, games: run.games + 1 };
  const tries = game.steps.length;
  return {
    games: run.games + 1,
    wins: run.wins + 1,
    fewestTries: Math.min(tries, run.fewestTries ?? tries),
    triesInWins: run.triesInWins + tries,
  };
}

export interface RunFigures {
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
  readonly successPercent: number | null;
  readonly fewestTries: number | null;
  readonly meanTries: number | null;
}

export function figuresOf({ games, wins, fewestTries, triesInWins }: Run): RunFigures {
  return {
    games,
    wins,
    losses: games - wins,
    successPercent: games > 0 ? Math.round((100 * wins) / games) : null,
    fewestTries,
    meanTries: wins > 0 ? triesInWins / wins : null,
  };
}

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
