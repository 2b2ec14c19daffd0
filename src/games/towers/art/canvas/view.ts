import { HEIGHT, PACE, WIDTH, type Point, type Side } from '../../rules/field';

/** A margin lies round the field, so that a unit on its very edge is seen whole. */
export const MARGIN = 0.9 * PACE;

/** How the field lies on the sheet, whose points are paces right and down from its corner. */
export interface View {
  readonly width: number;
  readonly height: number;
  /** A pace is this many CSS pixels long. */
  readonly pace: number;
  /** On a wide sheet the field lies on its side, with the player on the left. */
  readonly isSideways: boolean;
  /** How far each side's figures and texts are turned, in radians, to be upright for their owner. */
  readonly turns: Record<Side, number>;
  toSheet(point: Point): Point;
  toField(point: Point): Point;
}

const toPaces = (length: number): number => (length + MARGIN) / PACE;
const fromPaces = (paces: number): number => paces * PACE - MARGIN;

function turnsOf(isSideways: boolean, isAtBothEnds: boolean): View['turns'] {
  if (!isAtBothEnds) return { player: 0, opponent: 0 };
  const player = isSideways ? Math.PI / 2 : 0;
  return { player, opponent: player + Math.PI };
}

/** `isAtBothEnds` says that someone sits at each end of the field. */
export function fitView(widthInPixels: number, heightInPixels: number, isAtBothEnds = false): View {
  const isSideways = widthInPixels > heightInPixels;
  const width = toPaces((isSideways ? HEIGHT : WIDTH) + MARGIN);
  return {
    width,
    height: toPaces((isSideways ? WIDTH : HEIGHT) + MARGIN),
    pace: widthInPixels / width,
    isSideways,
    turns: turnsOf(isSideways, isAtBothEnds),
    toSheet: ({ x, y }) =>
      isSideways ? { x: toPaces(HEIGHT - y), y: toPaces(x) } : { x: toPaces(x), y: toPaces(y) },
    toField: ({ x, y }) =>
      isSideways
        ? { x: fromPaces(y), y: HEIGHT - fromPaces(x) }
        : { x: fromPaces(x), y: fromPaces(y) },
  };
}

/** A direction on the field, as it points on the sheet. */
export const onSheet = (view: View, { x, y }: Point): Point =>
  view.isSideways ? { x: -y, y: x } : { x, y };

export const shifted = ({ x, y }: Point, right: number, down: number): Point => ({
  x: x + right,
  y: y + down,
});

/** Turns a point clockwise about the origin. */
export function rotated({ x, y }: Point, turn: number): Point {
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}
