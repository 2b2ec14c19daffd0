import { secondsPlayed, standingTowers, type World } from './world';

export const MOST_STARS = 3;
/** Nothing can be defended in Classic, so its second and third stars are for speed. */
export const STAR_SECONDS = [130, 105];

/** The player's. In a Battle a win earns three, less one for each tower lost in it. */
export function starsOf(world: World): number {
  if (world.ending?.result !== 'won' || world.isFaceToFace) return 0;
  if (world.mode === 'classic') {
    return 1 + STAR_SECONDS.filter((limit) => secondsPlayed(world) <= limit).length;
  }
  const wasDown = world.twist?.type === 'redDown' && world.twist.side === 'player';
  return standingTowers(world, 'player').length + Number(wasDown);
}
