import { PACE, type Point, type Side } from '../../rules/field';
import { STRIDE } from '../../rules/routes';
import { RULE_SETS } from '../../rules/ruleSets';
import { cooldownLeft } from '../../rules/spawning';
import {
  isShielded,
  isStanding,
  type Order,
  type Tower,
  type Unit,
  type World,
} from '../../rules/world';
import { CRACKS, RUBBLE, SHIELD, TOWER_DRAWINGS } from '../art/towers';
import { UNIT_DRAWINGS } from '../art/units';
import type { Piece } from './collage';
import type { Look, Pen } from './pen';
import { onSheet, shifted, type View } from './view';

export const UNIT_SIZE = 2.3;
export const TOWER_SIZES = { red: 3.9, green: 4.9 };

export const towerId = ({ x, y }: Tower): string => `tower ${x} ${y}`;

export const towerCentre = (view: View, tower: Tower): Point =>
  shifted(view.toSheet(tower), 0, tower.colour === 'red' ? -0.3 : 0);

/** Above its shadow, the plane well above, but never so high that the sheet's edge would cut it. */
export function unitCentre(view: View, unit: Order): Point {
  const { x, y } = view.toSheet(unit);
  return { x, y: Math.max(y - (unit.kind === 'plane' ? 1.2 : 0.6), UNIT_SIZE / 2) };
}

function drawShadow(pen: Pen, radius: number, at?: Point): void {
  pen.oval(radius, 0.28, at);
  pen.context.fillStyle = pen.colours.shadow;
  pen.context.fill();
}

function drawBar({ context, colours }: Pen, length: number, share: number, side: Side): void {
  context.fillStyle = colours.shadow;
  context.fillRect(-length / 2, 0, length, 0.26);
  context.fillStyle = colours[side];
  context.fillRect(-length / 2, 0, length * share, 0.26);
}

function towerPieces({ view }: Look, world: World, tower: Tower): Piece[] {
  const { colour, side, hitPoints } = tower;
  const size = TOWER_SIZES[colour];
  const at = towerCentre(view, tower);
  const health = hitPoints / RULE_SETS[world.mode].towerHitPoints[colour];
  const thirdsLost = Math.floor(3 * (1 - health));
  const hasShield = isShielded(world, tower);
  const walls: Piece = {
    id: towerId(tower),
    state: hasShield ? 'shielded' : thirdsLost,
    layer: 'towers',
    size: size + 0.6,
    at,
    paint(pen) {
      if (!isStanding(tower)) {
        pen.draw(RUBBLE[colour], side, size);
        return;
      }
      drawShadow(pen, (tower.radius / PACE) * 1.15, { x: 0, y: size * 0.41 });
      pen.draw([...TOWER_DRAWINGS[colour], ...CRACKS.slice(0, thirdsLost).flat()], side, size);
      if (hasShield) pen.draw(SHIELD, side, 1.9, { x: 0, y: 1.4 });
    },
  };
  const label: Piece = {
    id: `${walls.id} label`,
    state: hitPoints,
    layer: 'labels',
    size: 2.8,
    at: isStanding(tower) ? shifted(at, 0, -size / 2 - 0.25) : shifted(at, -0.6, 0),
    paint(pen) {
      if (isStanding(tower)) drawBar(pen, 2.6, health, side);
      pen.write(String(hitPoints), 0.95, pen.colours.text, { x: 0, y: -0.5 });
    },
  };
  return [walls, label];
}

function unitPieces({ view, isStill }: Look, world: World, unit: Unit, time: number): Piece[] {
  const { id, kind, side, heading } = unit;
  const lead = unit.isMoving ? time - world.tick : 0;
  const place = { kind, ...shifted(unit, heading.x * lead, heading.y * lead) };
  const facing = onSheet(view, heading);
  const swing = isStill ? 0 : Math.sin(time * (kind === 'pencil' ? 0.75 : 0.5) + id);
  const at = unitCentre(view, place);
  const gait =
    kind === 'plane'
      ? { layer: 'flyers' as const, at, turn: Math.atan2(facing.x, -facing.y) + swing * 0.06 }
      : {
          layer: 'walkers' as const,
          at: shifted(at, 0, Math.abs(swing) * -0.14),
          turn: (facing.x / STRIDE) * 0.18 + swing * 0.14,
        };
  return [
    {
      id: `${id} shadow`,
      layer: 'floor',
      size: 1.5,
      at: shifted(view.toSheet(place), 0, 0.45),
      paint: (pen) => drawShadow(pen, 0.7),
    },
    {
      id: `${id} ${side} ${kind}`,
      size: UNIT_SIZE,
      ...gait,
      paint: (pen) => pen.draw(UNIT_DRAWINGS[kind], side, UNIT_SIZE),
    },
  ];
}

/** Its ring is wide enough to show round a thumb. */
function ghostPiece({ view }: Look, world: World, ghost: Order, index: number): Piece {
  return {
    id: `ghost ${index}`,
    state: ghost.kind,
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

/** All that stands on the ground at `time`, which is in ticks and near the world's own. */
export function piecesOf(
  look: Look,
  world: World,
  time: number,
  ghosts: readonly Order[],
): Piece[] {
  return [
    ...world.towers.flatMap((tower) => towerPieces(look, world, tower)),
    ...world.units.flatMap((unit) => unitPieces(look, world, unit, time)),
    ...ghosts.map((ghost, index) => ghostPiece(look, world, ghost, index)),
  ];
}
