import { SIDES, type Side } from './field';
import type { Kind } from './kinds';
import { isStanding, ticksIn, type Bells, type Unit, type World } from './world';

export const MOST_BELLS = 4;
export const TICKS_BETWEEN_BELLS = ticksIn(30);
/** A bell asks one word for each kind in the tray. */
export const WORDS_PER_BELL = 3;

/** A golden unit has this many times the hit points and the damage of its kind. */
export const GOLDEN = { hitPoints: 2, damage: 3 };

export const NO_BELLS_YET: Bells = { answered: 0, earned: 0, held: [] };

const towersLost = ({ towers }: World, side: Side): number =>
  towers.filter((tower) => tower.side === side && !isStanding(tower)).length;

/**
 * Whether the field stands still for a bell. A side's first and second fallen towers bring the
 * second and third bells forward, so that no battle can end with fewer than three.
 */
export function isRinging(world: World): boolean {
  const { bells, ending, tick } = world;
  if (!bells || ending || bells.answered === MOST_BELLS) return false;
  return (
    tick >= bells.answered * TICKS_BETWEEN_BELLS ||
    SIDES.some((side) => towersLost(world, side) >= bells.answered)
  );
}

/** Ends the bell that is ringing, in place, and puts the golden units that it earned in the tray. */
export function endBell(world: World, prizes: readonly Kind[]): void {
  const { answered, earned, held } = world.bells ?? NO_BELLS_YET;
  world.bells = {
    answered: answered + 1,
    earned: earned + prizes.length,
    held: [...held, ...prizes],
  };
}

/** Counts the golden units of a kind that a side has yet to send. Only the player earns any. */
export const goldenHeld = ({ bells }: World, side: Side, kind: Kind): number =>
  bells && side === 'player' ? bells.held.filter((each) => each === kind).length : 0;

/** The factor by which a unit's hit points or damage exceed its kind's. */
export const boostOf = ({ isGolden }: Pick<Unit, 'isGolden'>, stat: keyof typeof GOLDEN): number =>
  isGolden ? GOLDEN[stat] : 1;
