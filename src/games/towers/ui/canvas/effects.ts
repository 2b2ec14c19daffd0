import { seededRandom } from '@/lib/random';
import type { Point, Side } from '../../rules/field';
import type { Blow, Tower, WorldEvent } from '../../rules/world';
import type { Palette } from '../art/drawing';
import { STAR, TOWER_DRAWINGS } from '../art/towers';
import type { Collage, Effect } from './collage';
import { TOWER_SIZES, towerCentre, towerId, unitCentre } from './figures';
import { shifted, type View } from './view';

const ripple = (at: Point, side: Side): Effect => ({
  layer: 'floor',
  size: 3.8,
  milliseconds: 450,
  poses: [
    { at, scale: 0.2 },
    { at, scale: 0.85 },
    { at, opacity: 0 },
  ],
  paint(pen) {
    pen.oval(1.75);
    pen.context.strokeStyle = pen.colours[side];
    pen.context.lineWidth = 0.16;
    pen.context.stroke();
  },
});

/** Chips that fly up to `reach` paces, and drop. */
const burst = (at: Point, colour: keyof Palette, reach: number): Effect => ({
  layer: 'effects',
  size: 2 * reach,
  milliseconds: 400 + 150 * reach,
  poses: [
    { at, scale: 0.15 },
    { at, scale: 0.85 },
    { at: shifted(at, 0, reach / 4), opacity: 0 },
  ],
  paint({ context, colours }) {
    const random = seededRandom(1000 * (at.x + at.y + reach));
    context.fillStyle = colours[colour];
    for (let chip = 0; chip < 5 * reach; chip++) {
      const size = 0.2 + 0.1 * reach * random();
      context.rotate(random() * 2 * Math.PI);
      context.fillRect(reach * (0.35 + 0.45 * random()), 0, size, size * 0.7);
    }
  },
});

const spark = (at: Point, side: Side): Effect => ({
  layer: 'effects',
  size: 2.6,
  milliseconds: 280,
  poses: [
    { at, scale: 0.4 },
    { at, turn: 0.4 },
    { at, turn: 0.6, opacity: 0 },
  ],
  paint: (pen) => pen.draw(STAR, side, 2.6),
});

const damageFigure = (at: Point, { striker, damage }: Blow): Effect => ({
  layer: 'effects',
  size: 3.4,
  milliseconds: 900,
  isNews: true,
  poses: [
    { at },
    { at: shifted(at, 0.6, -1.2) },
    { at: shifted(at, 0.8, -1.5) },
    { at: shifted(at, 0.9, -1.7), opacity: 0 },
  ],
  paint: (pen) => pen.write(`−${damage}`, 0.95 + damage / 60, pen.colours[striker.side]),
});

const collapse = (at: Point, { colour, side }: Tower): Effect => ({
  layer: 'towers',
  size: TOWER_SIZES[colour],
  milliseconds: 800,
  poses: [
    { at },
    { at: shifted(at, 0.1, 0.3), turn: 0.12, scale: 0.95 },
    { at: shifted(at, 0.5, 1.5), turn: 0.5, scale: 0.5, opacity: 0 },
  ],
  paint: (pen) => pen.draw(TOWER_DRAWINGS[colour], side, TOWER_SIZES[colour]),
});

function effectsOf(view: View, event: WorldEvent): Effect[] {
  switch (event.type) {
    case 'spawn':
      return [ripple(view.toSheet(event), event.side)];
    case 'blow': {
      const { striker, victim } = event;
      const at = unitCentre(view, striker);
      return [burst(at, victim.colour, 2), spark(at, striker.side), damageFigure(at, event)];
    }
    case 'fall': {
      const at = towerCentre(view, event.tower);
      return [collapse(at, event.tower), burst(at, event.tower.colour, 4), burst(at, 'gold', 5)];
    }
  }
}

export function showEvent(collage: Collage, event: WorldEvent): void {
  for (const effect of effectsOf(collage.look.view, event)) collage.play(effect);
  if (event.type === 'blow') collage.shake(towerId(event.victim));
}
