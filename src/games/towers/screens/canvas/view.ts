import { HEIGHT, PACE, WIDTH, type Point } from '../../rules/field';

/** Round the field, so that a unit on its very edge is seen whole. */
export const MARGIN = 0.9 * PACE;

/** How the field lies on the sheet, whose points are paces right and down from its corner. */
export interface View {
  readonly width: number;
  readonly height: number;
  /** CSS pixels to a pace. */
  readonly pace: number;
  /** On a wide sheet the field lies on its side, with the player on the left. */
  readonly isSideways: boolean;
  toSheet(point: Point): Point;
  toField(point: Point): Point;
}

const toPaces = (length: number): number => (length + MARGIN) / PACE;
const fromPaces = (paces: number): number => paces * PACE - MARGIN;

export function fitView(widthInPixels: number, heightInPixels: number): View {
  const isSideways = widthInPixels > heightInPixels;
  const width = toPaces((isSideways ? HEIGHT : WIDTH) + MARGIN);
  return {
    width,
    height: toPaces((isSideways ? WIDTH : HEIGHT) + MARGIN),
    pace: widthInPixels / width,
    isSideways,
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
