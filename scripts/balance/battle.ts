import { attack } from '@/games/towers/ai/guard';
import { atHumanPace } from '@/games/towers/ai/commander';
import { DAYDREAMER, GENERAL, GUARD } from '@/games/towers/ai/skill';
import { BANK, readyKinds } from '@/games/towers/ai/tactics';
import { depthOf, laneOf, LANES, PACE, type Point } from '@/games/towers/rules/field';
import { FIRST_HAND, type Kind } from '@/games/towers/rules/kinds';
import { secondsPlayed, type World } from '@/games/towers/rules/world';
import { pick, seededRandom } from '@/core/lib/random';
import {
  blind,
  casual,
  isWon,
  median,
  percentOf,
  PLAYERS_SPOTS,
  playGames,
  skilled,
  tapping,
  type Contestant,
} from './games';
import { check, percent, printTable } from './report';

const SKILLS = { Daydreamer: DAYDREAMER, Guard: GUARD, General: GENERAL };
type Name = keyof typeof SKILLS;

const BANK_SPOTS = PLAYERS_SPOTS.filter((spot) => depthOf('player', spot) === BANK);

/** Sends one kind from the bank, the instant that it is ready. */
const only =
  (kind: Kind): Contestant =>
  (seed) => {
    const random = seededRandom(seed);
    return (world, side) =>
      world.tick >= world.readyAt[side][kind] ? { kind, ...pick(random, BANK_SPOTS) } : undefined;
  };

/** The spot of a lane from which sending everything does best against the Guard. */
function bestSpot(lane: number, games: number): Point | undefined {
  const spots = PLAYERS_SPOTS.filter((spot) => laneOf(spot) === lane);
  const wins = spots.map((spot) =>
    percentOf(
      playGames('battle', games, () => tapping(spot), skilled(GUARD)),
      isWon,
    ),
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
  readonly count: number;
  readonly won: number;
  readonly lost: number;
  /** Ended by the fall of a green tower, whoever's it was. */
  readonly byGreen: number;
}

const isKnockOut = ({ ending }: World): boolean =>
  ending?.cause === 'green' || ending?.cause === 'bothGreens';

export function reportBattle(games: number): void {
  const rows: string[][] = [];

  function measure(name: string, player: Contestant, against: Name, count = games): Tally {
    const worlds = playGames('battle', count, player, skilled(SKILLS[against]));
    const won = percentOf(worlds, isWon);
    const lost = percentOf(worlds, ({ ending }) => ending?.result === 'lost');
    const byGreen = percentOf(worlds, isKnockOut);
    const length = `${median(worlds.map(secondsPlayed))} s`;
    rows.push([name, against, String(count), ...[won, lost, byGreen].map(percent), length]);
    return { count, won, lost, byGreen };
  }
  const duel = (name: Name, against: Name, count: number): Tally =>
    measure(name, skilled(SKILLS[name]), against, count);

  const few = games / 5;
  const ladder = [duel('Guard', 'Daydreamer', games), duel('General', 'Guard', few)];
  const daydreamers = duel('Daydreamer', 'Daydreamer', 5 * games);
  const experts = [duel('Guard', 'Guard', 5 * games), duel('General', 'General', few)];
  const beginner = measure('Casual', casual, 'Daydreamer');
  measure('Blind', blind, 'Daydreamer');
  const careless = measure('Never defends', neverDefends, 'Guard');
  const narrow = [
    ...FIRST_HAND.map((kind) => measure(`Only the ${kind}`, only(kind), 'Guard', few)),
    ...LANES.flatMap((lane) => bestSpot(lane, few / 5) ?? []).map((spot) =>
      measure(`One lane, from (${spot.x / PACE}, ${spot.y / PACE})`, () => tapping(spot), 'Guard'),
    ),
  ];
  printTable(
    ['Player’s side', 'Against', 'Games', 'Won', 'Lost', 'Ended by a green tower', 'Median length'],
    rows,
  );

  check(
    'each opponent beats the one below in at least 80 % of games',
    ladder.every(({ won }) => won >= 80),
  );
  check(
    'it takes the green tower in most of them',
    ladder.every(({ byGreen, lost }) => byGreen - lost > 50),
  );
  check(
    'at least 70 % of games between two Guards, and two Generals, end with a green tower',
    experts.every(({ byGreen }) => byGreen >= 70),
  );
  check(
    'neither side is favoured: between equals, wins and losses are within two standard errors',
    [daydreamers, ...experts].every(
      ({ won, lost, count }) => Math.abs(won - lost) <= 200 / Math.sqrt(count),
    ),
  );
  check('a casual player beats the Daydreamer in most games', beginner.won > 50);
  check('one who never defends loses most games to the Guard', careless.lost > 50);
  check(
    'every single kind and single lane loses most games to the Guard',
    narrow.every(({ lost }) => lost > 50),
  );
}
