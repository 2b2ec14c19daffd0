import { attack } from '@/games/towers/ai/guard';
import { atHumanPace } from '@/games/towers/ai/humanPace';
import { opponentOf } from '@/games/towers/ai/opponents';
import { BANK, readyKinds } from '@/games/towers/ai/tactics';
import { depthOf, laneOf, LANES, PACE, type Point } from '@/games/towers/rules/field';
import { LEVELS, type Level } from '@/games/towers/rules/record';

import { createWorld } from '@/games/towers/rules/simulation';
import { openSpots } from '@/games/towers/rules/spawning';
import { KINDS, secondsPlayed, type Kind, type World } from '@/games/towers/rules/world';
import { pick, seededRandom } from '@/lib/random';
import { isWon, lateBy, median, percentOf, playGames, type Contestant } from './games';
import { check, percent, printTable } from './report';

const NAMES: Record<Level, string> = { easy: 'Daydreamer', normal: 'Guard', hard: 'General' };

const level =
  (level: Level): Contestant =>
  (seed) =>
    opponentOf({ mode: 'battle', level, seed });

/** Sends `kinds` the instant that they are ready, each to one of `spots`. */
const flatOut =
  (kinds: readonly Kind[], spots: readonly Point[]): Contestant =>
  (seed) => {
    const random = seededRandom(seed);
    return (world, side) => {
      const kind = kinds.find((each) => world.tick >= world.readyAt[side][each]);
      return kind && { kind, ...pick(random, spots) };
    };
  };

const ALL_SPOTS = openSpots(createWorld('battle'), 'player');

/** The spot of a lane from which sending everything does best against the Guard. */
function bestSpot(lane: number, games: number): Point | undefined {
  const spots = ALL_SPOTS.filter((spot) => laneOf(spot) === lane);
  const wins = spots.map((spot) =>
    percentOf(playGames('battle', games, flatOut(KINDS, [spot]), level('normal')), isWon),
  );
  return spots[wins.indexOf(Math.max(...wins))];
}

/** Attacks as the Guard does, but at once, and never looks at what is coming. */
const neverDefends: Contestant = (seed) =>
  atHumanPace((world, side) => {
    const [kind] = readyKinds(world, side);
    return kind && attack(world, side, kind, seed);
  });

interface Tally {
  readonly won: number;
  readonly byGreen: number;
  readonly lost: number;
}

export function reportBattle(games: number): void {
  const rows: string[][] = [];

  function measure(name: string, player: Contestant, against: Level, count = games): Tally {
    const worlds = playGames('battle', count, player, level(against));
    const isKnockOut = (world: World): boolean => isWon(world) && world.ending?.cause === 'green';
    const won = percentOf(worlds, isWon);
    const byGreen = percentOf(worlds, isKnockOut);
    const lost = percentOf(worlds, ({ ending }) => ending?.result === 'lost');
    const length = `${median(worlds.map(secondsPlayed))} s`;
    rows.push([name, NAMES[against], String(count), ...[won, byGreen, lost].map(percent), length]);
    return { won, byGreen, lost };
  }

  const few = games / 5;
  const ladder = [
    measure(NAMES.normal, level('normal'), 'easy'),
    measure(NAMES.hard, level('hard'), 'normal', 2 * few),
  ];
  const mirrors = LEVELS.map((each) => {
    const count = each === 'hard' ? few : 4 * games;
    return { count, ...measure(NAMES[each], level(each), each, count) };
  });
  const casual = measure('Casual, 1.5 s late', lateBy(1.5), 'easy');
  const careless = measure('Never defends', neverDefends, 'normal');
  const bank = ALL_SPOTS.filter((spot) => depthOf('player', spot) === BANK);
  const narrow = [
    ...KINDS.map((kind) => measure(`Only the ${kind}`, flatOut([kind], bank), 'normal', few)),
    ...LANES.flatMap((lane) => bestSpot(lane, few / 5) ?? []).map((spot) =>
      measure(
        `One lane, from (${spot.x / PACE}, ${spot.y / PACE})`,
        flatOut(KINDS, [spot]),
        'normal',
      ),
    ),
  ];
  printTable(
    ['Player’s side', 'Against', 'Games', 'Won', 'By the green tower', 'Lost', 'Median length'],
    rows,
  );

  check(
    'each opponent beats the one below in at least 80 % of games',
    ladder.every(({ won }) => won >= 80),
  );
  check(
    'it takes the green tower in most of them',
    ladder.every(({ byGreen }) => byGreen > 50),
  );
  check(
    'between equals, wins and losses are within two standard errors of each other',
    mirrors.every(({ won, lost, count }) => Math.abs(won - lost) <= 200 / Math.sqrt(count)),
  );
  check('a casual player beats the Daydreamer in most games', casual.won > 50);
  check('one who never defends loses most games to the Guard', careless.lost > 50);
  check(
    'every single kind and single lane loses most games to the Guard',
    narrow.every(({ lost }) => lost > 50),
  );
}
