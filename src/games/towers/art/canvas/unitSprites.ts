import { clamp } from '@/core/lib/numbers';
import { boostOf, goldenHeld } from '../../rules/bells';
import { PACE, rivalOf, type Point } from '../../rules/field';
import type { Kind } from '../../rules/kinds';
import { statsOf } from '../../rules/ruleSets';
import { cooldownLeft } from '../../rules/spawning';
import type { Tap, Unit, World } from '../../rules/world';
import type { Drawing } from '../drawing';
import { gilded, PUDDLE, RAYS, SPLASH, UNIT_DRAWINGS, WHIRL } from '../units';
import { turned, type Cutout, type Pose, type Sprite } from './collage';
import { drawBar, drawShadow, type Look } from './pen';
import { onSheet, rotated, shifted, type View } from './view';
import { TICKS_BETWEEN_BLOWS } from '../../rules/fight';
import { STRIDE } from '../../rules/routes';

const BLOW_TICKS = 7;
/** A health bar has this many lengths, so that each is painted only once. */
const HEALTH_STEPS = 16;
const FAN_OUT_TICKS = 15;
/** These sideways offsets, in thousandths of a pace, are small enough to stay on a bridge. */
const FAN = [-600, 200, 600, -200];

/** Each kind sways by this many radians a tick. */
const TEMPOS: Record<Kind, number> = {
  pencil: 0.75,
  eraser: 0.5,
  plane: 0.5,
  ruler: 0.36,
  sharpener: 0.62,
  blot: 0.42,
};

/** Under Battle's first rules units stop on one line, so each is drawn a little to one side of it. */
function placeOf(world: World, unit: Unit, time: number): Point {
  const lead = unit.isMoving ? time - world.tick : 0;
  const isInFile = world.mode === 'battle' && world.rulesVersion === 1;
  const fanned = isInFile ? clamp((time - unit.spawnedAt) / FAN_OUT_TICKS, 0, 1) : 0;
  const aside = fanned * (FAN[unit.id % FAN.length] ?? 0);
  return shifted(unit, unit.heading.x * lead + aside, unit.heading.y * lead);
}

/** How far through a blow a unit is, or 0 between blows. */
function blowShare(unit: Unit, time: number): number {
  const share = (time - unit.strikesAt + TICKS_BETWEEN_BLOWS) / BLOW_TICKS;
  return share > 0 && share < 1 ? share : 0;
}

/** Each kind's own gait and blow, as its owner sees them. */
function poseOf({ view, isStill }: Look, unit: Unit, centre: Point, time: number): Pose {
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

/** Where a unit would go: under a finger, or by a lesson's advice. */
export interface Ghost extends Tap {
  readonly isAdvice?: boolean;
}

type Figure = Pick<Unit, 'kind' | 'isGolden'>;

const sizeOf = ({ kind, isGolden }: Figure): number =>
  isGolden ? 3 : kind === 'ruler' ? 2.6 : 2.15;

const drawingOf = ({ kind, isGolden }: Figure): Drawing =>
  isGolden ? gilded(UNIT_DRAWINGS[kind]) : UNIT_DRAWINGS[kind];

/** A unit is drawn this many paces above its place on the ground. */
const LIFTS: Partial<Record<Kind, number>> = { plane: 1.2, ruler: 0.85, blot: 0.2 };

/** Finds a unit's centre as its owner sees it, never so high that the canvas would cut it. */
const centreAbove = ({ x, y }: Point, figure: Figure): Point => ({
  x,
  y: Math.max(y - (LIFTS[figure.kind] ?? 0.6), sizeOf(figure) / 2),
});

export function unitCentre(view: View, world: World, unit: Unit): Point {
  const ground = view.toSheet(placeOf(world, unit, world.tick));
  return turned({ at: centreAbove(ground, unit) }, ground, view.turns[unit.side]).at;
}

export function bodyOf(unit: Unit): Cutout {
  const { side, kind, isGolden } = unit;
  const size = sizeOf(unit);
  return {
    name: `${isGolden ? 'golden' : side} ${kind}`,
    layer: kind === 'plane' || isGolden ? 'flyers' : 'walkers',
    size: size + 0.2,
    paint(pen) {
      if (!isGolden) pen.clearFor(drawingOf(unit), side, size);
      if (kind !== 'plane' && kind !== 'blot') drawShadow(pen, 0.7, { x: 0, y: size * 0.43 });
      pen.draw(drawingOf(unit), side, size);
    },
  };
}

export const GOLDEN_RAYS: Cutout = {
  name: 'rays',
  layer: 'floor',
  size: 4,
  paint: (pen) => pen.draw(RAYS, 'player', 4),
};

/** What a unit does to the ground about it, and what the ground does to it. */
function surroundings(look: Look, world: World, unit: Unit, at: Point, time: number): Sprite[] {
  const { side, kind } = unit;
  const { puddle, hitsAllRound, reach } = statsOf(world, kind);
  const sprites: Sprite[] = [];
  if (kind === 'plane') {
    const paint: Sprite['paint'] = (pen) => drawShadow(pen, 0.7);
    sprites.push({
      name: 'shadow',
      layer: 'floor',
      size: 1.5,
      at: shifted(at, 0, 0.45),
      paint,
    });
  }
  if (puddle) {
    const size = (2 * puddle) / PACE;
    const paint: Sprite['paint'] = (pen) => pen.draw(PUDDLE, side, size);
    sprites.push({ name: `${side} puddle`, layer: 'floor', size, at, opacity: 0.55, paint });
  }
  if (unit.isInked) {
    const paint: Sprite['paint'] = (pen) => pen.draw(SPLASH, rivalOf(side), 1.7);
    sprites.push({
      name: `${side} inked`,
      layer: 'flyers',
      size: 1.7,
      at: shifted(at, 0, 0.35),
      paint,
    });
  }
  const blow = hitsAllRound ? blowShare(unit, time) : 0;
  if (blow > 0) {
    const size = (2 * reach) / PACE;
    const paint: Sprite['paint'] = (pen) => pen.draw(WHIRL, side, size);
    const motion = look.isStill ? {} : { turn: 2 * blow, scale: 0.6 + 0.4 * Math.sqrt(blow) };
    sprites.push({ name: `${side} whirl`, layer: 'effects', size, at, paint, ...motion });
  }
  return sprites;
}

/** `time` is in ticks, a little behind or ahead of the world's own. */
export function unitSprites(look: Look, world: World, unit: Unit, time: number): Sprite[] {
  const { side, kind } = unit;
  const ground = look.view.toSheet(placeOf(world, unit, time));
  const centre = centreAbove(ground, unit);
  const health = unit.hitPoints / (statsOf(world, kind).hitPoints * boostOf(unit, 'hitPoints'));
  const sprites = surroundings(look, world, unit, ground, time);
  if (unit.isGolden)
    sprites.push({ ...GOLDEN_RAYS, at: centre, turn: look.isStill ? 0 : time / 20 });
  sprites.push({ ...bodyOf(unit), ...poseOf(look, unit, centre, time) });
  if (health < 1) {
    const steps = Math.ceil(health * HEALTH_STEPS);
    sprites.push({
      name: `${side} health`,
      state: steps,
      layer: 'bars',
      size: 1.5,
      at: shifted(centre, 0, -sizeOf(unit) / 2 - 0.15),
      paint: (pen) => drawBar(pen, 1.3, steps / HEALTH_STEPS, side),
    });
  }
  return sprites.map((sprite) => turned(sprite, ground, look.view.turns[side]));
}

/** A ghost's ring is wide enough to show round a thumb. */
export function ghostSprite({ view }: Look, world: World, ghost: Ghost): Sprite {
  const { side, kind, isAdvice } = ghost;
  const figure: Figure = goldenHeld(world, side, kind) > 0 ? { kind, isGolden: true } : { kind };
  return {
    name: `${figure.isGolden ? 'golden' : side} ${kind} ${isAdvice ? 'advice' : 'ghost'}`,
    layer: 'effects',
    size: 4.2,
    at: view.toSheet(ghost),
    turn: view.turns[side],
    opacity: cooldownLeft(world, side, kind) === 0 ? 0.8 : 0.3,
    paint(pen) {
      const { context, colours } = pen;
      pen.oval(1.85);
      context.strokeStyle = isAdvice ? colours.highlight : 'transparent';
      context.lineWidth = 0.5;
      context.stroke();
      context.setLineDash([0.35]);
      context.strokeStyle = colours[side];
      context.lineWidth = 0.12;
      context.stroke();
      context.setLineDash([]);
      pen.draw(drawingOf(figure), side, sizeOf(figure), { x: 0, y: -0.4 });
    },
  };
}
