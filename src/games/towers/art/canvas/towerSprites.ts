import type { Point } from '../../rules/field';
import { isShielded, isStanding, type Tower, type World } from '../../rules/world';
import { CRACKS, RUBBLE, SHIELD, TOWER_DRAWINGS } from '../towers';
import { turned, type Sprite } from './collage';
import { drawBar, type Look, type Pen } from './pen';
import { shifted, type View } from './view';

export const TOWER_SIZES = { red: 3.9, green: 4.9 };
/** How far above its walls' centre a tower's hit points are. */
const PLAQUE_HEIGHTS = { red: 1.75, green: 2.3 };

/** Finds the tower's centre, as its owner sees it. */
const uprightCentre = (view: View, tower: Tower): Point =>
  shifted(view.toSheet(tower), 0, tower.colour === 'red' ? -0.3 : 0);

export const towerCentre = (view: View, tower: Tower): Point =>
  turned({ at: uprightCentre(view, tower) }, view.toSheet(tower), view.turns[tower.side]).at;

/** The plaque is solid, in the owner's ink, so that it can be read above a crowd. */
function drawPlaque(pen: Pen, { hitPoints, side }: Tower, health: number): void {
  const { context, colours } = pen;
  const width = hitPoints < 1000 ? 2.3 : 2.8;
  context.beginPath();
  context.roundRect(-width / 2, -0.62, width, 1.14, 0.3);
  context.fillStyle = colours[side];
  context.strokeStyle = colours.ground;
  context.lineWidth = 0.14;
  context.stroke();
  context.fill();
  pen.write(String(hitPoints), 0.95, colours.ground, 'transparent');
  context.translate(0, 0.56);
  drawBar(pen, width - 0.2, health, side);
}

/** `shake` is how far a blow has thrown the walls sideways, in paces. */
export function towerSprites({ view }: Look, world: World, tower: Tower, shake: number): Sprite[] {
  const { colour, side, hitPoints } = tower;
  const size = TOWER_SIZES[colour];
  const at = uprightCentre(view, tower);
  const health = hitPoints / world.towerHitPoints[side][colour];
  const thirdsLost = Math.floor(3 * (1 - health));
  const hasShield = isShielded(world, tower);
  const walls: Sprite = {
    name: `${side} ${colour} tower`,
    state: hasShield ? 'shielded' : thirdsLost,
    layer: 'towers',
    size: size + 0.2,
    at: shifted(at, shake, 0),
    paint(pen) {
      const cracked = [...TOWER_DRAWINGS[colour], ...CRACKS.slice(0, thirdsLost).flat()];
      pen.draw(isStanding(tower) ? cracked : RUBBLE[colour], side, size);
      if (hasShield) pen.draw(SHIELD, side, 1.45, { x: 0, y: 1.8 });
    },
  };
  const label: Sprite = {
    name: `${walls.name} label`,
    state: hitPoints,
    layer: 'labels',
    size: 3,
    at: isStanding(tower) ? shifted(at, 0, -PLAQUE_HEIGHTS[colour]) : shifted(at, -0.6, -0.2),
    paint(pen) {
      if (isStanding(tower)) drawPlaque(pen, tower, health);
      else pen.write('0', 0.95, pen.colours[side]);
    },
  };
  return [walls, label].map((sprite) => turned(sprite, view.toSheet(tower), view.turns[side]));
}
