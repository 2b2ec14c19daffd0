export const SIDES = ['player', 'opponent'] as const;
export type Side = (typeof SIDES)[number];
export type Colour = 'red' | 'green';

/** The unit is a thousandth of a pace. Whole numbers keep every device, and both halves, in step. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface TowerSite extends Point {
  readonly side: Side;
  readonly colour: Colour;
  readonly radius: number;
}

export const PACE = 1000;
export const WIDTH = 16 * PACE;
export const HEIGHT = 32 * PACE;
export const MIDLINE = HEIGHT / 2;
export const MOAT_HALF_WIDTH = 1 * PACE;
export const BRIDGE_HALF_WIDTH = 1 * PACE;
/** The x of each bridge, and of the red towers at its ends. */
export const LANES = [3 * PACE, 13 * PACE] as const;
export const SPOT_SPACING = 2 * PACE;

export const rivalOf = (side: Side): Side => (side === 'player' ? 'opponent' : 'player');

/** The y that lies `depth` from the middle of the moat, in a side's own half. */
export const rowOf = (side: Side, depth: number): number =>
  side === 'player' ? MIDLINE + depth : MIDLINE - depth;

/** How far into a side's own half a point lies. Negative in the other half. */
export const depthOf = (side: Side, { y }: Point): number =>
  side === 'player' ? y - MIDLINE : MIDLINE - y;

export function squaredDistance(from: Point, to: Point): number {
  const across = to.x - from.x;
  const along = to.y - from.y;
  return across * across + along * along;
}

export const isWithin = (reach: number, from: Point, to: Point): boolean =>
  squaredDistance(from, to) <= reach * reach;

/** Of two items that are equally near, the earlier one wins. */
export function nearest<Item extends Point>(from: Point, items: readonly Item[]): Item | undefined {
  let best: Item | undefined;
  for (const item of items) {
    if (!best || squaredDistance(from, item) < squaredDistance(from, best)) best = item;
  }
  return best;
}

/** The centre line counts as the left lane, for both sides. */
export const laneOf = ({ x }: Point): number => (x <= WIDTH / 2 ? LANES[0] : LANES[1]);

export const TOWER_SITES: readonly TowerSite[] = SIDES.flatMap((side): TowerSite[] => [
  { side, colour: 'red', x: LANES[0], y: rowOf(side, 10 * PACE), radius: 1.5 * PACE },
  { side, colour: 'red', x: LANES[1], y: rowOf(side, 10 * PACE), radius: 1.5 * PACE },
  { side, colour: 'green', x: WIDTH / 2, y: rowOf(side, 13 * PACE), radius: 2 * PACE },
]);

function evenPoints(side: Side): Point[] {
  const points: Point[] = [];
  for (let depth = SPOT_SPACING; depth <= MIDLINE; depth += SPOT_SPACING) {
    for (let x = 0; x <= WIDTH; x += SPOT_SPACING) points.push({ x, y: rowOf(side, depth) });
  }
  return points;
}

/** The dry points of each half whose x and y are both even, from the moat backwards. */
export const SPOTS: Record<Side, readonly Point[]> = {
  player: evenPoints('player'),
  opponent: evenPoints('opponent'),
};
