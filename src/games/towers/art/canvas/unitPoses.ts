import { clamp } from '@/core/lib/numbers';
import type { Point } from '../../rules/field';
import { TICKS_BETWEEN_BLOWS } from '../../rules/fight';
import type { Kind } from '../../rules/kinds';
import { STRIDE } from '../../rules/routes';
import type { Unit, World } from '../../rules/world';
import type { Pose } from './collage';
import type { Look } from './pen';
import { onSheet, rotated, shifted } from './view';

const BLOW_TICKS = 7;
const FAN_OUT_TICKS = 15;
/** In thousandths of a pace, by a unit's id. It keeps a walker on its bridge. */
const FAN = [-600, 200, 600, -200];

/** In radians a tick. */
const TEMPOS: Record<Kind, number> = {
  pencil: 0.75,
  eraser: 0.5,
  plane: 0.5,
  ruler: 0.36,
  sharpener: 0.62,
  blot: 0.42,
};

/** Under Battle's first rules units stop on one line, so each is drawn a little to one side of it. */
export function placeOf(world: World, unit: Unit, time: number): Point {
  const lead = unit.isMoving ? time - world.tick : 0;
  const isInFile = world.mode === 'battle' && world.rulesVersion === 1;
  const fanned = isInFile ? clamp((time - unit.spawnedAt) / FAN_OUT_TICKS, 0, 1) : 0;
  const aside = fanned * (FAN[unit.id % FAN.length] ?? 0);
  return shifted(unit, unit.heading.x * lead + aside, unit.heading.y * lead);
}

/** How far through a blow a unit is, or 0 between blows. */
export function blowShare(unit: Unit, time: number): number {
  const share = (time - unit.strikesAt + TICKS_BETWEEN_BLOWS) / BLOW_TICKS;
  return share > 0 && share < 1 ? share : 0;
}

/** Each kind's own gait and blow, as its owner sees them. */
export function poseOf({ view, isStill }: Look, unit: Unit, centre: Point, time: number): Pose {
  const heading = rotated(onSheet(view, unit.heading), -view.turns[unit.side]);
  const [x, y] = [heading.x / STRIDE, heading.y / STRIDE];
  const tempo = TEMPOS[unit.kind] * (unit.isInked ? 0.5 : 1);
  const sway = isStill || !unit.isMoving ? 0 : Math.sin(time * tempo + unit.id);
  const blow = isStill ? 0 : blowShare(unit, time);
  const lunge = Math.sin(Math.PI * blow);
  const at = shifted(centre, 0.7 * lunge * x, 0.7 * lunge * y);
  const hopped = (from: Point, height: number): Point => shifted(from, 0, -height * Math.abs(sway));
  switch (unit.kind) {
    case 'plane':
      return { at, turn: Math.atan2(x, -y) + sway * 0.06 };
    case 'ruler':
      return { at: hopped(at, 0.08), turn: sway * 0.22 + lunge * (x < 0 ? -1 : 1) };
    case 'sharpener':
      return { at: hopped(centre, 0.26), turn: sway * 0.08 + 2 * Math.PI * blow };
    case 'blot':
      return { at, turn: x * 0.1, squash: 1 + 0.16 * sway + 0.35 * lunge };
    default:
      return { at: hopped(at, 0.14), turn: x * (0.18 + 0.5 * lunge) + sway * 0.14 };
  }
}
