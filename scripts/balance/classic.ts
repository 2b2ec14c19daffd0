import { opponentOf } from '@/games/towers/ai/opponents';
import { LEVELS, newRecord, type Level } from '@/games/towers/rules/record';
import { secondsPlayed } from '@/games/towers/rules/world';
import { idle, isWon, lateBy, median, percentOf, playGames, type Contestant } from './games';
import { check, percent, printTable } from './report';

interface Cell {
  readonly wins: number;
  /** The median length of a win, in seconds. */
  readonly typicalWin: number | undefined;
}

function measure(player: Contestant, games: number): Record<Level, Cell> {
  function against(level: Level): Cell {
    const worlds = playGames('classic', games, player, (seed) =>
      opponentOf(newRecord({ mode: 'classic', level }, seed)),
    );
    const lengths = worlds.filter(isWon).map(secondsPlayed);

    return {
      wins: percentOf(worlds, isWon),
      typicalWin: lengths.length > 0 ? median(lengths) : undefined,
    };
  }
  return { easy: against('easy'), normal: against('normal'), hard: against('hard') };
}

const describe = ({ wins, typicalWin }: Cell): string =>
  typicalWin === undefined ? percent(wins) : `${percent(wins)} in ${typicalWin} s`;

export function reportClassic(games: number): void {
  const prompt = measure(lateBy(0.3), games);
  const casual = measure(lateBy(1.5), games);
  const slow = measure(lateBy(3), games);
  const quitter = measure(idle, games);
  const rows = Object.entries({
    'Prompt, 0.3 s late': prompt,
    'Casual, 1.5 s late': casual,
    'Slow, 3 s late': slow,
    'Stops after one spawn': quitter,
  });
  printTable(
    ['Player', ...LEVELS],
    rows.map(([name, cells]) => [name, ...LEVELS.map((level) => describe(cells[level]))]),
  );

  const lengths = rows.flatMap(([, cells]) =>
    LEVELS.flatMap((level) => cells[level].typicalWin ?? []),
  );
  check(
    'a player who stops after one spawn always loses',
    LEVELS.every((level) => quitter[level].wins === 0),
  );
  check('a casual player wins at least 75 % on Easy', casual.easy.wins >= 75);
  check('a casual player wins 45 to 55 % on Normal', Math.abs(casual.normal.wins - 50) <= 5);
  check('a casual player wins at most 20 % on Hard', casual.hard.wins <= 20);
  check('a slow player wins at least half on Easy', slow.easy.wins >= 50);
  check('a prompt player wins most games on Hard', prompt.hard.wins > 50);
  check(
    'a typical win takes from 90 to 165 s',
    lengths.every((seconds) => seconds >= 90 && seconds <= 165),
  );
}
