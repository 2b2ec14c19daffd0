import { atRandom } from '@/games/towers/ai/atRandom';
import type { Commander } from '@/games/towers/ai/commander';
import { playOn } from '@/games/towers/ai/match';
import { createWorld } from '@/games/towers/rules/simulation';
import { openSpots } from '@/games/towers/rules/spawning';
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

/** The last worlds of games 0, 1, … Each is opened by one random spawn of the player's. */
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
    const opening = { kind: pick(random, KINDS), ...pick(random, openSpots(world, 'player')) };
    playOn(world, GAME_TICKS, { player: player(seed()), opponent: opponent(seed()) }, [opening]);
    return world;
  });
}

export const isWon = (world: World): boolean => world.ending?.result === 'won';

export const percentOf = (worlds: readonly World[], counts: (world: World) => boolean): number =>
  (100 * worlds.filter(counts).length) / worlds.length;
