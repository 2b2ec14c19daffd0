import { atRandom } from '@/games/towers/ai/atRandom';
import type { Commander } from '@/games/towers/ai/commander';
import { playOn } from '@/games/towers/ai/match';
import type { Side } from '@/games/towers/rules/field';
import { createWorld } from '@/games/towers/rules/simulation';
import { openSpots, spawn } from '@/games/towers/rules/spawning';
import { GAME_TICKS, KINDS, ticksIn, type Mode, type World } from '@/games/towers/rules/world';
import { range } from '@/lib/numbers';
import { pick, randomInteger, seededRandom } from '@/lib/random';

/** Makes the commander for one game. */
export type Contestant = (seed: number) => Commander;

/** A scripted player who taps anywhere, each time `seconds` late on average. */
export const lateBy =
  (seconds: number): Contestant =>
  (seed) =>
    atRandom(seed, 0, ticksIn(2 * seconds));

export const idle: Contestant = () => () => undefined;

/**
 * The last worlds of games 0, 1, … The player opens each with a random spawn. In a Battle so does
 * the opponent, so that what is measured between equals is the field and not a head start.
 */
export function playGames(
  mode: Mode,
  count: number,
  player: Contestant,
  opponent: Contestant,
): World[] {
  return range(count).map((game) => {
    const random = seededRandom(game);
    const seed = (): number => randomInteger(random, 0, 2 ** 32 - 1);
    const world = createWorld(mode);
    const open = (side: Side): unknown =>
      spawn(world, side, { kind: pick(random, KINDS), ...pick(random, openSpots(world, side)) });
    open('player');
    if (mode === 'battle') open('opponent');
    playOn(world, GAME_TICKS, { player: player(seed()), opponent: opponent(seed()) });
    return world;
  });
}

export const isWon = (world: World): boolean => world.ending?.result === 'won';

export const percentOf = (worlds: readonly World[], counts: (world: World) => boolean): number =>
  (100 * worlds.filter(counts).length) / worlds.length;

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
