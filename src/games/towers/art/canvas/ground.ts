import { range } from '@/core/lib/numbers';
import { seededRandom } from '@/core/lib/random';
import {
  BRIDGE_HALF_WIDTH,
  HEIGHT,
  LANES,
  MIDLINE,
  MOAT_HALF_WIDTH,
  PACE,
  SPOT_SPACING,
  SPOTS,
  WIDTH,
  SIDES,
  type Point,
  type Side,
} from '../../rules/field';
import { bridgesOf, type World } from '../../rules/world';
import type { Drawing } from '../drawing';
import type { Pen } from './pen';
import { MARGIN } from './view';

const LEFT = -MARGIN;
const RIGHT = WIDTH + MARGIN;
const BRIDGE_HALF_LENGTH = MOAT_HALF_WIDTH + 0.45 * PACE;
const PLANK_WIDTH = PACE / 2;

const TUFT: Drawing = [
  { path: 'M-12 20q-4-22-18-30M0 20V-24M12 20q4-20 18-28', line: 'grass', width: 9 },
];
const DAISY: Drawing = [
  { path: 'M0 44V0m0 34q8-14 20-14', line: 'grass', width: 7 },
  { path: 'M0-34h.1M15-23h.1M9-6h.1M-9-6h.1M-15-23h.1', line: 'pink', width: 19 },
  { path: 'M0-18h.1', line: 'gold', width: 15 },
];
const WAVE: Drawing = [{ path: 'M-44 4q11-18 22 0t22 0 22 0 22 0', line: 'wave', width: 5 }];

/** Places are in paces. Plants keep off the even points, and off the way from bridge to tower. */
const DOODLES: readonly (readonly [Drawing, number, number, number])[] = [
  [TUFT, 1, 11, 1],
  [DAISY, 7, 9, 1.3],
  [TUFT, 9, 13, 1],
  [TUFT, 15, 3, 1],
  [DAISY, 15, 13, 1.3],
  [TUFT, 3, 1, 1],
  [TUFT, 15, 21, 1],
  [DAISY, 9, 23, 1.3],
  [TUFT, 7, 19, 1],
  [DAISY, 1, 31, 1.3],
  [TUFT, 13, 31, 1],
  [WAVE, 0.6, 16, 1.6],
  [WAVE, 5.8, 15.8, 1.6],
  [WAVE, 8, 16.3, 1.6],
  [WAVE, 10.3, 15.8, 1.6],
  [WAVE, 15.4, 16.1, 1.6],
];

const corners = (left: number, top: number, right: number, bottom: number): Point[] => [
  { x: left, y: top },
  { x: right, y: top },
  { x: right, y: bottom },
  { x: left, y: bottom },
];

function trace({ context, view }: Pen, points: readonly Point[]): void {
  context.beginPath();
  for (const { x, y } of points.map((point) => view.toSheet(point))) context.lineTo(x, y);
}

function fill(pen: Pen, points: readonly Point[], colour: string): void {
  trace(pen, points);
  pen.context.fillStyle = colour;
  pen.context.fill();
}

function line(pen: Pen, points: readonly Point[], colour: string, width: number): void {
  trace(pen, points);
  pen.context.strokeStyle = colour;
  pen.context.lineWidth = Math.max(1 / pen.view.pace, width);
  pen.context.stroke();
}

function segment(pen: Pen, from: Point, to: Point, colour: string, width: number): void {
  line(pen, [from, to], colour, width);
}

/** The squares of the paper meet at the even points. */
function drawPaper(pen: Pen): void {
  const { ground, rule, playerHalf, opponentHalf } = pen.colours;
  fill(pen, corners(LEFT, -MARGIN, RIGHT, HEIGHT + MARGIN), ground);
  fill(pen, corners(LEFT, -MARGIN, RIGHT, MIDLINE), opponentHalf);
  fill(pen, corners(LEFT, MIDLINE, RIGHT, HEIGHT + MARGIN), playerHalf);
  for (let at = 0; at <= HEIGHT; at += SPOT_SPACING) {
    segment(pen, { x: LEFT, y: at }, { x: RIGHT, y: at }, rule, 0);
    segment(pen, { x: at, y: -MARGIN }, { x: at, y: HEIGHT + MARGIN }, rule, 0);
  }
}

function drawMoat(pen: Pen): void {
  const tremor = seededRandom(1);
  const bank = (y: number): Point[] =>
    range(37).map((index) => ({ x: LEFT + (index * PACE) / 2, y: y + (tremor() - 0.5) * 110 }));
  const banks = [bank(MIDLINE - MOAT_HALF_WIDTH), bank(MIDLINE + MOAT_HALF_WIDTH).reverse()];
  fill(pen, banks.flat(), pen.colours.water);
  for (const each of banks) line(pen, each, pen.colours.wave, 0.08);
}

function drawPlanks(pen: Pen, lane: number, top: number, bottom: number): void {
  const { wood, grain } = pen.colours;
  const [left, right] = [lane - BRIDGE_HALF_WIDTH, lane + BRIDGE_HALF_WIDTH];
  const planks = Math.round((bottom - top) / PLANK_WIDTH);
  fill(pen, corners(left, top, right, bottom), wood);
  for (const plank of range(planks + 1)) {
    const y = top + ((bottom - top) * plank) / planks;
    const slant = plank % 2 ? 40 : -25;
    segment(pen, { x: left, y: y - slant }, { x: right, y: y + slant }, grain, 0.06);
  }
  for (const x of [left, right]) {
    segment(pen, { x, y: top - 150 }, { x, y: bottom + 150 }, grain, 0.2);
  }
}

/** A broken bridge leaves a stump on each bank. */
function drawBridge(pen: Pen, lane: number, isOut: boolean): void {
  const [top, bottom] = [MIDLINE - BRIDGE_HALF_LENGTH, MIDLINE + BRIDGE_HALF_LENGTH];
  drawPlanks(pen, lane, top, isOut ? top + PLANK_WIDTH : bottom);
  if (isOut) drawPlanks(pen, lane, bottom - PLANK_WIDTH, bottom);
}

/** The spots that a standing tower takes up are hidden behind it. */
function drawSpots(pen: Pen, side: Side): void {
  pen.context.globalAlpha = 0.45;
  pen.context.fillStyle = pen.colours[side];
  for (const spot of SPOTS[side]) {
    pen.oval(0.12, 1, pen.view.toSheet(spot));
    pen.context.fill();
  }
}

export function drawGround(pen: Pen, world: World): void {
  drawPaper(pen);
  drawMoat(pen);
  for (const [drawing, x, y, size] of DOODLES) {
    pen.draw(drawing, 'player', size, pen.view.toSheet({ x: x * PACE, y: y * PACE }));
  }
  for (const lane of LANES) drawBridge(pen, lane, !bridgesOf(world).includes(lane));
  for (const side of SIDES) if (side === 'player' || world.isFaceToFace) drawSpots(pen, side);
}
