import { secondsPlayed, standingTowers, type World } from './world';

export const MOST_STARS = 3;
/** Nothing can be defended in Classic, so its second and third stars are for speed. */
export const STAR_SECONDS = [130, 105];

/** What a win has earned. */
export const starsOf = (world: World): number =>
  world.mode === 'battle'
    ? standingTowers(world, 'player').length
    : 1 + STAR_SECONDS.filter((limit) => secondsPlayed(world) <= limit).length;
