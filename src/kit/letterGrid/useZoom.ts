import { computed, shallowRef } from 'vue';
import { clamp } from '@/core/lib/numbers';

/** In fractions of the frame's side, or of the board's. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

const CELLS_IN_SIGHT = { comfortable: 10, fewest: 5 };
const FRAME_CENTRE: Point = { x: 0.5, y: 0.5 };

export function useZoom(size: () => number) {
  const view = shallowRef({ scale: 1, left: 0, top: 0 });
  const isZoomed = computed(() => view.value.scale > 1);

  function show(onBoard: Point, inFrame: Point, wanted: number): void {
    const scale = clamp(wanted, 1, size() / CELLS_IN_SIGHT.fewest);
    const edge = (point: number, offset: number): number =>
      clamp(point - offset / scale, 0, 1 - 1 / scale);
    view.value = { scale, left: edge(onBoard.x, inFrame.x), top: edge(onBoard.y, inFrame.y) };
  }

  /** The point of the board that shows at a point of the frame. */
  function toBoard({ x, y }: Point): Point {
    const { scale, left, top } = view.value;
    return { x: left + x / scale, y: top + y / scale };
  }

  return {
    isZoomed,
    transform: computed(() => {
      const { scale, left, top } = view.value;
      return `scale(${scale}) translate(${-100 * left}%, ${-100 * top}%)`;
    }),
    toBoard,
    /** Scales by `factor`, and brings the point that showed at `from` to `to`. */
    move: (from: Point, to: Point, factor = 1) =>
      show(toBoard(from), to, view.value.scale * factor),
    /** Pans, if it must, to bring a point of the board into sight. */
    reveal(point: Point): void {
      const [near, far] = [toBoard({ x: 0, y: 0 }), toBoard({ x: 1, y: 1 })];
      const isInSight = point.x > near.x && point.x < far.x && point.y > near.y && point.y < far.y;
      if (!isInSight) show(point, FRAME_CENTRE, view.value.scale);
    },
    toggle: (point: Point) =>
      show(point, FRAME_CENTRE, isZoomed.value ? 1 : size() / CELLS_IN_SIGHT.comfortable),
  };
}

export type Zoom = ReturnType<typeof useZoom>;
