import { PACE, rivalOf, type Point } from '../../rules/field';
import type { Kind } from '../../rules/kinds';
import { statsOf } from '../../rules/ruleSets';
import { cooldownLeft } from '../../rules/spawning';
import type { Tap, Unit, World } from '../../rules/world';
import { PUDDLE, SPLASH, UNIT_DRAWINGS, WHIRL } from '../units';
import { turned, type Cutout, type Piece } from './collage';
import { drawBar, drawShadow, type Look } from './pen';
import { blowShare, placeOf, poseOf } from './unitPoses';
import { shifted, type View } from './view';

/** Where a unit would go: under a finger, or by a lesson's advice. */
export interface Ghost extends Tap {
  readonly isAdvice?: boolean;
}

const sizeOf = (kind: Kind): number => (kind === 'ruler' ? 2.6 : 2.15);

/** In paces above its place on the ground. */
const LIFTS: Partial<Record<Kind, number>> = { plane: 1.2, ruler: 0.85, blot: 0.2 };

/** As its owner sees it, and never so high that the sheet's edge would cut it. */
const centreAbove = ({ x, y }: Point, kind: Kind): Point => ({
  x,
  y: Math.max(y - (LIFTS[kind] ?? 0.6), sizeOf(kind) / 2),
});

export function unitCentre(view: View, world: World, unit: Unit): Point {
  const ground = view.toSheet(placeOf(world, unit, world.tick));
  return turned({ at: centreAbove(ground, unit.kind) }, ground, view.turns[unit.side]).at;
}

export const bodyOf = ({ side, kind }: Unit): Cutout => ({
  name: `${side} ${kind}`,
  layer: kind === 'plane' ? 'flyers' : 'walkers',
  size: sizeOf(kind) + 0.2,
  paint(pen) {
    const size = sizeOf(kind);
    pen.clearFor(UNIT_DRAWINGS[kind], side, size);
    if (kind !== 'plane' && kind !== 'blot') drawShadow(pen, 0.7, { x: 0, y: size * 0.43 });
    pen.draw(UNIT_DRAWINGS[kind], side, size);
  },
});

/** What a unit does to the ground about it, and what the ground does to it. */
function surroundings(look: Look, world: World, unit: Unit, at: Point, time: number): Piece[] {
  const { side, kind } = unit;
  const { puddle, hitsAllRound, reach } = statsOf(world, kind);
  const pieces: Piece[] = [];
  if (kind === 'plane') {
    const paint: Piece['paint'] = (pen) => drawShadow(pen, 0.7);
    pieces.push({
      name: 'shadow',
      layer: 'floor',
      size: 1.5,
      at: shifted(at, 0, 0.45),
      paint,
    });
  }
  if (puddle) {
    const size = (2 * puddle) / PACE;
    const paint: Piece['paint'] = (pen) => pen.draw(PUDDLE, side, size);
    pieces.push({ name: `${side} puddle`, layer: 'floor', size, at, opacity: 0.55, paint });
  }
  if (unit.isInked) {
    const paint: Piece['paint'] = (pen) => pen.draw(SPLASH, rivalOf(side), 1.7);
    pieces.push({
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
    const paint: Piece['paint'] = (pen) => pen.draw(WHIRL, side, size);
    const motion = look.isStill ? {} : { turn: 2 * blow, scale: 0.6 + 0.4 * Math.sqrt(blow) };
    pieces.push({ name: `${side} whirl`, layer: 'effects', size, at, paint, ...motion });
  }
  return pieces;
}

/** `time` is in ticks, a little behind or ahead of the world's own. */
export function unitPieces(look: Look, world: World, unit: Unit, time: number): Piece[] {
  const { side, kind } = unit;
  const ground = look.view.toSheet(placeOf(world, unit, time));
  const centre = centreAbove(ground, kind);
  const health = unit.hitPoints / statsOf(world, kind).hitPoints;
  const pieces = surroundings(look, world, unit, ground, time);
  pieces.push({ ...bodyOf(unit), ...poseOf(look, unit, centre, time) });
  if (health < 1) {
    pieces.push({
      name: `${side} health`,
      state: health,
      layer: 'bars',
      size: 1.5,
      at: shifted(centre, 0, -sizeOf(kind) / 2 - 0.15),
      paint: (pen) => drawBar(pen, 1.3, health, side),
    });
  }
  return pieces.map((piece) => turned(piece, ground, look.view.turns[side]));
}

/** Its ring is wide enough to show round a thumb. */
export function ghostPiece({ view }: Look, world: World, ghost: Ghost): Piece {
  const { side, kind, isAdvice } = ghost;
  return {
    name: `${side} ${kind} ${isAdvice ? 'advice' : 'ghost'}`,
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
      pen.draw(UNIT_DRAWINGS[kind], side, sizeOf(kind), { x: 0, y: -0.4 });
    },
  };
}
