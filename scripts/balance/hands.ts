import { GUARD } from '@/games/towers/ai/skill';
import { KINDS, type Hand } from '@/games/towers/rules/kinds';
import { usualTerms } from '@/games/towers/rules/ruleSets';
import { range } from '@/core/lib/numbers';
import { playGame, skilled } from './games';
import { check, percent, printTable } from './report';

const HANDS: Hand[] = KINDS.flatMap((first, one) =>
  KINDS.slice(one + 1).flatMap((second, two) =>
    KINDS.slice(one + two + 2).map((third) => [first, second, third]),
  ),
);

/** Two Guards play every hand against every other, `games` times from each end. */
export function reportHands(games: number): void {
  const guard = skilled(GUARD);
  const pairs = HANDS.flatMap((player) =>
    HANDS.filter((hand) => hand !== player).map((opponent) => ({ player, opponent })),
  );
  const winners = range(games)
    .flatMap(() => pairs)
    .map((hands, game) => {
      const { ending } = playGame('battle', game, guard, guard, { ...usualTerms('battle'), hands });
      if (ending?.result === 'drawn') return undefined;
      return ending?.result === 'won' ? hands.player : hands.opponent;
    });

  const gamesAHand = 2 * games * (HANDS.length - 1);
  const ranking = HANDS.map((hand) => ({
    hand,
    rate: (100 * winners.filter((winner) => winner === hand).length) / gamesAHand,
  })).sort((a, b) => b.rate - a.rate);
  printTable(
    ['Hand', `Won, of ${gamesAHand} games`],
    ranking.map(({ hand, rate }) => [hand.join(', '), percent(rate)]),
  );

  check(
    'no hand wins more than 65 % against the rest',
    ranking.every(({ rate }) => rate <= 65),
  );
  check(
    'every unit is in one of the best five hands',
    KINDS.every((kind) => ranking.slice(0, 5).some(({ hand }) => hand.includes(kind))),
  );
}
