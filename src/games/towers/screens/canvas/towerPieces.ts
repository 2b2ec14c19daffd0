import { PACE, type Point } from '../../rules/field';
import { rulesOf } from '../../rules/ruleSets';
import { isShielded, isStanding, type Tower, type World } from '../../rules/world';
import { CRACKS, RUBBLE, SHIELD, TOWER_DRAWINGS } from '../art/towers';
import type { Piece } from './collage';
import { drawBar, drawShadow, type Look } from './pen';
import { shifted, type View } from './view';

export const TOWER_SIZES = { red: 3.9, green: 4.9 };

export const towerCentre = (view: View, tower: Tower): Point =>
  shifted(view.toSheet(tower), 0, tower.colour === 'red' ? -0.3 : 0);

/** `shake` is how far a blow has thrown the walls sideways, in paces. */
export function towerPieces({ view }: Look, world: World, tower: Tower, shake: number): Piece[] {
  const { colour, side, hitPoints } = tower;
  const owner = world.towers.indexOf(tower);
  const size = TOWER_SIZES[colour];
  const at = towerCentre(view, tower);
  const health = hitPoints / rulesOf(world).towerHitPoints[colour];
  const thirdsLost = Math.floor(3 * (1 - health));
  const hasShield = isShielded(world, tower);
  const walls: Piece = {
    name: `${side} ${colour} tower`,
    owner,
    state: hasShield ? 'shielded' : thirdsLost,
    layer: 'towers',
    size: size + 0.6,
    at: shifted(at, shake, 0),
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
    name: `${walls.name} label`,
    owner,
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
