import { seededRandom } from '@/core/lib/random';
import type { Point, Side } from '../../rules/field';
import { statsOf } from '../../rules/ruleSets';
import {
  isUnit,
  type Blow,
  type Tower,
  type Unit,
  type World,
  type WorldEvent,
} from '../../rules/world';
import type { Palette } from '../drawing';
import { STAR, TOWER_DRAWINGS } from '../towers';
import { SHOT } from '../units';
import { turned, type Effect, type Pose } from './collage';
import { TOWER_SIZES, towerCentre } from './towerSprites';
import { bodyOf, GOLDEN_RAYS, unitCentre } from './unitSprites';
import { shifted, type View } from './view';

const ripple = (at: Point, side: Side): Effect => ({
  name: `${side} ripple`,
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

/** Chips that fly up to `reach` paces, and drop. A big burst is a small one magnified. */
const burst = (at: Point, colour: keyof Palette, reach: number): Effect => ({
  name: `burst ${reach}`,
  state: colour,
  layer: 'effects',
  size: 4,
  milliseconds: 400 + 150 * reach,
  poses: [
    { at, scale: 0.15 },
    { at, scale: 0.42 * reach },
    { at: shifted(at, 0, reach / 4), scale: reach / 2, opacity: 0 },
  ],
  paint({ context, colours }) {
    const random = seededRandom(reach);
    context.fillStyle = colours[colour];
    for (let chip = 0; chip < 5 * reach; chip++) {
      const size = 0.4 / reach + 0.2 * random();
      context.rotate(random() * 2 * Math.PI);
      context.fillRect(0.7 + 0.9 * random(), 0, size, size * 0.7);
    }
  },
});

const spark = (at: Point, side: Side): Effect => ({
  name: `${side} spark`,
  layer: 'effects',
  size: 2.2,
  milliseconds: 380,
  isNews: true,
  poses: [
    { at, scale: 0.5 },
    { at, turn: 0.4 },
    { at, turn: 0.6, opacity: 0 },
  ],
  paint: (pen) => pen.draw(STAR, side, 2.2),
});

/** A golden unit arrives, and strikes, in a flash. */
const flash = (at: Point, scale: number): Effect => ({
  ...GOLDEN_RAYS,
  layer: 'effects',
  milliseconds: 420,
  poses: [
    { at, scale: 0.3 * scale },
    { at, scale: 0.9 * scale, turn: 0.2, opacity: 0.8 },
    { at, scale, turn: 0.3, opacity: 0 },
  ],
});

const isGolden = (fighter: Unit | Tower): boolean => isUnit(fighter) && !!fighter.isGolden;

/** A blot in the striker's ink, that shows who is hitting whom. */
function shot(from: Point, to: Point, side: Side): Effect {
  const turn = Math.atan2(to.y - from.y, to.x - from.x);
  const start = { x: (3 * from.x + to.x) / 4, y: (3 * from.y + to.y) / 4 };
  return {
    name: `${side} shot`,
    layer: 'effects',
    size: 1.5,
    milliseconds: 330,
    isNews: true,
    poses: [
      { at: start, turn },
      { at: to, turn },
      { at: to, turn, scale: 1.3, opacity: 0 },
    ],
    paint: (pen) => pen.draw(SHOT, side, 1.5),
  };
}

const damageFigure = (at: Point, { striker, damage }: Blow): Effect => ({
  name: `${isGolden(striker) ? 'golden' : striker.side} damage ${damage}`,
  layer: 'effects',
  size: isGolden(striker) ? 5 : 3.4,
  milliseconds: 900,
  isNews: true,
  poses: [
    { at },
    { at: shifted(at, 0.6, -1.2) },
    { at: shifted(at, 0.8, -1.5) },
    { at: shifted(at, 0.9, -1.7), opacity: 0 },
  ],
  paint(pen) {
    if (isGolden(striker)) pen.write(`−${damage}`, 1.9, pen.colours.gilt, pen.colours.giltLine);
    else pen.write(`−${damage}`, 0.95 + Math.min(damage, 36) / 60, pen.colours[striker.side]);
  },
});

const collapse = (at: Point, { colour, side }: Tower): Effect => ({
  name: `${side} ${colour} collapse`,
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

const tumble = (at: Point, unit: Unit): Effect => ({
  ...bodyOf(unit),
  milliseconds: 600,
  poses: [
    { at },
    { at: shifted(at, 0.5, -0.7), turn: 1.8, scale: 0.8 },
    { at: shifted(at, 1, 0.3), turn: 4, scale: 0.2, opacity: 0 },
  ],
});

export function effectsOf(view: View, world: World, event: WorldEvent): Effect[] {
  const centreOf = (fighter: Unit | Tower): Point =>
    isUnit(fighter) ? unitCentre(view, world, fighter) : towerCentre(view, fighter);

  function uprightFor({ side }: Unit | Tower, effect: Effect): Effect {
    const [first, ...rest] = effect.poses;
    const turn = (pose: Pose): Pose => turned(pose, first.at, view.turns[side]);
    return { ...effect, poses: [turn(first), ...rest.map(turn)] };
  }

  if (event.type === 'spawn') {
    const spot = view.toSheet(event);
    return event.isGolden ? [flash(spot, 2), burst(spot, 'gilt', 4)] : [ripple(spot, event.side)];
  }
  const { victim } = event;
  const at = centreOf(victim);
  if (event.type === 'fall') {
    if (isUnit(victim)) return [uprightFor(victim, tumble(at, victim))];
    return [
      uprightFor(victim, collapse(at, victim)),
      burst(at, victim.colour, 4),
      burst(at, 'gold', 5),
    ];
  }
  const { striker } = event;
  const { side } = striker;
  const from = centreOf(striker);
  if (isUnit(victim)) {
    if (isGolden(striker)) return [shot(from, at, side), flash(at, 0.8)];
    // A sharpener's whirl shows whom it hits.
    const isAimed = !isUnit(striker) || !statsOf(world, striker.kind).hitsAllRound;
    return [
      ...(isAimed ? [shot(from, at, side)] : []),
      ...(event.isOnPrey ? [spark(at, side)] : []),
    ];
  }
  const isSpent = striker.hitPoints === 0;
  const figure = uprightFor(striker, damageFigure(isSpent || isGolden(striker) ? from : at, event));
  if (isGolden(striker)) return [burst(at, 'gilt', 3), figure];
  return isSpent ? [burst(from, victim.colour, 2), spark(from, side), figure] : [figure];
}
