import { atRandom } from '@/games/towers/ai/opponents';
import { atHumanPace, type Commander } from '@/games/towers/ai/commander';
import { playOn } from '@/games/towers/ai/match';
import { habitsAt, withHabits } from '@/games/towers/ai/skill';
import { readyKinds } from '@/games/towers/ai/tactics';
import type { Point, Side } from '@/games/towers/rules/field';
import { createWorld } from '@/games/towers/rules/simulation';
import { openSpots, spawn } from '@/games/towers/rules/spawning';
import type { Terms } from '@/games/towers/rules/terms';
import { GAME_TICKS, ticksIn, type Mode, type World } from '@/games/towers/rules/world';
import { range } from '@/core/lib/numbers';
import { pick, randomInteger, seededRandom } from '@/core/lib/random';

/** Makes the commander for one game. */
export type Contestant = (seed: number) => Commander | undefined;

/** A scripted player who taps anywhere, each time `seconds` late on average. */
export const lateBy =
  (seconds: number): Contestant =>
  (seed) =>
    atRandom(seed, ticksIn(2 * seconds));

export const idle: Contestant = () => undefined;

export const skilled =
  (skill: number): Contestant =>
  (seed) =>
    withHabits(habitsAt(skill), seed);

export const casual: Contestant = (seed) =>
  withHabits({ lateness: ticksIn(1.5), wrongPicks: 30, lookingAhead: 0 }, seed);

export const PLAYERS_SPOTS = openSpots(createWorld('battle'), 'player');

/** Sends whatever is ready to one spot, as fast as a thumb can. */
export const tapping = (spot: Point): Commander =>
  atHumanPace((world, side) => {
    const [kind] = readyKinds(world, side);
    return kind && { kind, ...spot };
  });

/** Keeps to another spot in each game. */
export const blind: Contestant = (seed) => tapping(pick(seededRandom(seed), PLAYERS_SPOTS));

/**
 * The last world of one numbered game. The player opens it with a random spawn. In a Battle so does
 * the opponent, so that what is measured between equals is the field and not a head start.
 */
export function playGame(
  mode: Mode,
  game: number,
  player: Contestant,
  opponent: Contestant,
  terms?: Terms,
): World {
  const random = seededRandom(game);
  const seed = (): number => randomInteger(random, 0, 2 ** 32 - 1);
  const world = createWorld(mode, terms);
  const open = (side: Side): unknown =>
    spawn(world, side, {
      kind: pick(random, world.hands[side]),
      ...pick(random, openSpots(world, side)),
    });
  open('player');
  if (mode === 'battle') open('opponent');
  playOn(world, GAME_TICKS, { player: player(seed()), opponent: opponent(seed()) });
  return world;
}

/** The last worlds of games 0, 1, … */
export const playGames = (
  mode: Mode,
  count: number,
  player: Contestant,
  opponent: Contestant,
  terms?: Terms,
): World[] => range(count).map((game) => playGame(mode, game, player, opponent, terms));

export const isWon = (world: World): boolean => world.ending?.result === 'won';

export const percentOf = (worlds: readonly World[], counts: (world: World) => boolean): number =>
  (100 * worlds.filter(counts).length) / worlds.length;

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
