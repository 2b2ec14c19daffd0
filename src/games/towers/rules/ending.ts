import { WORDS_PER_BELL } from './bells';
import { rivalOf, type Side } from './field';
import { rulesOf } from './ruleSets';
import {
  hitPointsOf,
  isStanding,
  lastTick,
  secondsPlayed,
  standingTowers,
  type Ending,
  type World,
} from './world';

/** Between two people, nobody loses for being the one at the bottom. */
const evenHanded = (world: World, ending: Ending): Ending =>
  world.isFaceToFace && world.mode === 'classic' ? { ...ending, result: 'drawn' } : ending;

export function knockOut(world: World): Ending | null {
  const [fallen, other] = world.towers.filter(
    (tower) => tower.colour === 'green' && !isStanding(tower),
  );
  if (other) {
    return evenHanded(world, { result: rulesOf(world).whenBothGreensFall, cause: 'bothGreens' });
  }
  return fallen ? { result: fallen.side === 'player' ? 'lost' : 'won', cause: 'green' } : null;
}

export function timeOut(world: World): Ending | null {
  if (world.tick < lastTick(world)) return null;
  if (world.twist?.type === 'holdOut') return { result: 'won', cause: 'heldOut' };
  return evenHanded(world, rulesOf(world).whenTimeIsUp(world));
}

/** An ending as one side sees it. */
export interface Verdict extends Ending {
  /** What was counted, if the cause is `towers`; otherwise the hit points left. */
  readonly ours: number;
  readonly theirs: number;
}

const REVERSED = { won: 'lost', lost: 'won', drawn: 'drawn' } as const;

/** Why the game ended, or null while it goes on. */
export function verdictOf(world: World, side: Side): Verdict | null {
  if (!world.ending) return null;
  const { result, cause } = world.ending;
  const count = (whose: Side): number =>
    cause === 'towers' ? standingTowers(world, whose).length : hitPointsOf(world, whose);
  return {
    result: side === 'player' ? result : REVERSED[result],
    cause,
    ours: count(side),
    theirs: count(rivalOf(side)),
  };
}

export const MOST_STARS = 3;
/** Nothing can be defended in Classic, so its second and third stars are for speed. */
export const STAR_SECONDS = [130, 105];
/** A spelling battle's second and third stars allow this many missed words. */
export const STAR_MISSES = [3, 0];

/** Counts the player's stars. A won Battle earns three, less one for each tower lost in it. */
export function starsOf(world: World): number {
  if (world.ending?.result !== 'won' || world.isFaceToFace) return 0;
  if (world.bells) {
    const misses = WORDS_PER_BELL * world.bells.answered - world.bells.earned;
    return 1 + STAR_MISSES.filter((limit) => misses <= limit).length;
  }
  if (world.mode === 'classic') {
    return 1 + STAR_SECONDS.filter((limit) => secondsPlayed(world) <= limit).length;
  }
  const wasDown = world.twist?.type === 'redDown' && world.twist.side === 'player';
  return standingTowers(world, 'player').length + Number(wasDown);
}
