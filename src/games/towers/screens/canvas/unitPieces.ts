import { clamp } from '@/lib/numbers';
import { TICKS_BETWEEN_BLOWS } from '../../rules/battle';
import type { Point } from '../../rules/field';
import { STRIDE } from '../../rules/routes';
import { rulesOf } from '../../rules/ruleSets';
import { cooldownLeft } from '../../rules/spawning';
import type { Order, Unit, World } from '../../rules/world';
import { UNIT_DRAWINGS } from '../art/units';
import type { Cutout, Piece, Pose } from './collage';
import { drawBar, drawShadow, type Look } from './pen';
import { onSheet, shifted, type View } from './view';

const UNIT_SIZE = 2.3;
const LUNGE_TICKS = 7;
const FAN_OUT_TICKS = 15;
/** In thousandths of a pace, by a unit's id. It keeps a walker on its bridge. */
const FAN = [-600, 200, 600, -200];

/** Units that fight stop on one line, so in a Battle each is drawn a little to one side of it. */
function placeOf(world: World, unit: Unit, time: number): Point {
  const lead = unit.isMoving ? time - world.tick : 0;
  const fanned = world.mode === 'battle' ? clamp((time - unit.spawnedAt) / FAN_OUT_TICKS, 0, 1) : 0;
  const aside = fanned * (FAN[unit.id % FAN.length] ?? 0);
  return shifted(unit, unit.heading.x * lead + aside, unit.heading.y * lead);
}

/** Above its shadow, the plane well above, but never so high that the sheet's edge would cut it. */
export function unitCentre(view: View, world: World, unit: Unit, time = world.tick): Point {
  const { x, y } = view.toSheet(placeOf(world, unit, time));
  return { x, y: Math.max(y - (unit.kind === 'plane' ? 1.2 : 0.6), UNIT_SIZE / 2) };
}

export const bodyOf = ({ side, kind }: Unit): Cutout => ({
  name: `${side} ${kind}`,
  layer: kind === 'plane' ? 'flyers' : 'walkers',
  size: UNIT_SIZE,
  paint(pen) {
    if (kind !== 'plane') drawShadow(pen, 0.7, { x: 0, y: 0.94 });
    pen.draw(UNIT_DRAWINGS[kind], side, UNIT_SIZE);
  },
});

/** A unit sways as it goes, and lunges at what it strikes. */
function poseOf({ view, isStill }: Look, unit: Unit, centre: Point, time: number): Pose {
  const { x, y } = onSheet(view, unit.heading);
  const tempo = unit.kind === 'pencil' ? 0.75 : 0.5;
  const sway = isStill || !unit.isMoving ? 0 : Math.sin(time * tempo + unit.id);
  const sinceBlow = (time - unit.strikesAt + TICKS_BETWEEN_BLOWS) / LUNGE_TICKS;
  const lunge = isStill || sinceBlow <= 0 || sinceBlow >= 1 ? 0 : Math.sin(Math.PI * sinceBlow);
  const at = shifted(centre, (0.7 * lunge * x) / STRIDE, (0.7 * lunge * y) / STRIDE);
  if (unit.kind === 'plane') return { at, turn: Math.atan2(x, -y) + sway * 0.06 };
  return {
    at: shifted(at, 0, Math.abs(sway) * -0.14),
    turn: (x / STRIDE) * (0.18 + 0.5 * lunge) + sway * 0.14,
  };
}

/** `time` is in ticks, a little behind or ahead of the world's own. */
export function unitPieces(look: Look, world: World, unit: Unit, time: number): Piece[] {
  const { id: owner, side } = unit;
  const centre = unitCentre(look.view, world, unit, time);
  const health = unit.hitPoints / rulesOf(world).kinds[unit.kind].hitPoints;
  const pieces: Piece[] = [{ owner, ...bodyOf(unit), ...poseOf(look, unit, centre, time) }];
  if (unit.kind === 'plane') {
    const at = shifted(look.view.toSheet(placeOf(world, unit, time)), 0, 0.45);
    pieces.push({
      name: 'shadow',
      owner,
      layer: 'floor',
      size: 1.5,
      at,
      paint: (pen) => drawShadow(pen, 0.7),
    });
  }
  if (health < 1) {
    pieces.push({
      name: `${side} health`,
      owner,
      state: health,
      layer: 'labels',
      size: 1.7,
      at: shifted(centre, 0, -1.3),
      paint: (pen) => drawBar(pen, 1.5, health, side),
    });
  }
  return pieces;
}

/** Its ring is wide enough to show round a thumb. */
export function ghostPiece({ view }: Look, world: World, ghost: Order, owner: number): Piece {
  return {
    name: `${ghost.kind} ghost`,
    owner,
    layer: 'effects',
    size: 4,
    at: view.toSheet(ghost),
    opacity: cooldownLeft(world, 'player', ghost.kind) === 0 ? 0.8 : 0.3,
    paint(pen) {
      pen.draw(UNIT_DRAWINGS[ghost.kind], 'player', UNIT_SIZE, { x: 0, y: -0.5 });
      pen.context.setLineDash([0.35]);
      pen.context.strokeStyle = pen.colours.player;
      pen.context.lineWidth = 0.12;
      pen.oval(1.85);
      pen.context.stroke();
    },
  };
}
