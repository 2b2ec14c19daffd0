import { GENERAL, GUARD } from '@/games/towers/ai/skill';
import { newStage } from '@/games/towers/rules/record';
import { STAGES, type Stage } from '@/games/towers/rules/stages';
import { MOST_STARS, starsOf } from '@/games/towers/rules/ending';
import { secondsPlayed } from '@/games/towers/rules/world';
import { range } from '@/core/lib/numbers';
import { blind, casual, isWon, median, percentOf, playGame, playGames, skilled } from './games';
import { check, percent, printTable } from './report';

/** The General is slow to simulate, so it stops at its first three stars. */
const SHARP_TRIES = 30;

interface Row {
  readonly stage: Stage;
  readonly games: number;
  readonly blindWins: number;
  readonly casualWins: number;
  readonly casualSeconds: number;
  /** From 1. It is 0 if no try earned three stars. */
  readonly sharpTry: number;
}

function measure(stage: Stage, most: number): Row {
  const terms = newStage(stage, 0);
  const opponent = skilled(stage.skill);
  const games = most / (stage.skill === GENERAL ? 5 : stage.skill > GUARD ? 2 : 1);
  const casualGames = playGames('battle', games, casual, opponent, terms);
  const isPerfect = (game: number): boolean =>
    starsOf(playGame('battle', game, skilled(GENERAL), opponent, terms)) === MOST_STARS;
  return {
    stage,
    games,
    blindWins: percentOf(playGames('battle', games, blind, opponent, terms), isWon),
    casualWins: percentOf(casualGames, isWon),
    casualSeconds: median(casualGames.map(secondsPlayed)),
    sharpTry: range(SHARP_TRIES).findIndex(isPerfect) + 1,
  };
}

export function reportCampaign(games: number): void {
  const rows = STAGES.map((stage) => measure(stage, games));
  printTable(
    [
      'No.',
      'Stage',
      'Games',
      'Blind wins',
      'Casual wins',
      'Casual’s median game',
      'Sharp’s first three stars',
    ],
    rows.map((row, index) => [
      String(index + 1),
      row.stage.id,
      String(row.games),
      percent(row.blindWins),
      percent(row.casualWins),
      `${row.casualSeconds} s`,
      row.sharpTry ? `try ${row.sharpTry}` : 'never',
    ]),
  );

  const wins = rows.map(({ casualWins }) => casualWins);
  check('casual wins the first stage at least 90 % of the time', (wins[0] ?? NaN) >= 90);
  check(
    'its rate never falls by more than 20 points from one stage to the next',
    wins.slice(1).every((rate, index) => (wins[index] ?? NaN) - rate <= 20),
  );
  check('casual wins the last stage under 15 % of the time', (wins.at(-1) ?? NaN) < 15);
  check(
    'blind wins under 15 % of every stage from the fifth',
    rows.slice(4).every(({ blindWins }) => blindWins < 15),
  );
  check(
    'sharp can win every stage with three stars',
    rows.every(({ sharpTry }) => sharpTry > 0),
  );
}
