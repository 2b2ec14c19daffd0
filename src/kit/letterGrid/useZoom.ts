import { computed, shallowRef } from 'vue';
import { clamp } from '@/core/lib/numbers';

/** A point is measured in fractions of the frame's side, or of the board's. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

const CELLS_IN_SIGHT = { comfortable: 10, fewest: 5 };
const FRAME_CORNER: Point = { x: 0, y: 0 };
const FRAME_CENTRE: Point = { x: 0.5, y: 0.5 };

export function useZoom(size: () => number) {
  const view = shallowRef({ scale: 1, left: 0, top: 0, isHeld: false });
  const isZoomed = computed(() => view.value.scale > 1);

  function show(onBoard: Point, inFrame: Point, wanted: number, isHeld = false): void {
    const scale = clamp(wanted, 1, size() / CELLS_IN_SIGHT.fewest);
    const edge = (point: number, offset: number): number =>
      clamp(point - offset / scale, 0, 1 - 1 / scale);
    view.value = {
      scale,
      left: edge(onBoard.x, inFrame.x),
      top: edge(onBoard.y, inFrame.y),
      isHeld,
    };
  }

  /** Gives the point of the board that shows at a point of the frame. */
  function toBoard({ x, y }: Point): Point {
    const { scale, left, top } = view.value;
    return { x: left + x / scale, y: top + y / scale };
  }

  return {
    isZoomed,
    /** A finger moved the view last, so it must not lag behind in a transition. */
    isHeld: computed(() => view.value.isHeld),
    transform: computed(() => {
      const { scale, left, top } = view.value;
      return `scale(${scale}) translate(${-100 * left}%, ${-100 * top}%)`;
    }),
    toBoard,
    /** Scales by `factor`, and brings the point that showed at `from` to `to`. */
    move: (from: Point, to: Point, factor = 1) =>
      show(toBoard(from), to, view.value.scale * factor, true),
    /** Pans, if it must, to bring a point of the board into sight. */
    reveal(point: Point): void {
      const [near, far] = [toBoard(FRAME_CORNER), toBoard({ x: 1, y: 1 })];
      const isInSight = point.x > near.x && point.x < far.x && point.y > near.y && point.y < far.y;
      if (!isInSight) show(point, FRAME_CENTRE, view.value.scale);
    },
    /** Zooms in around a point, which stays where it is under the finger. */
    closeIn: (point: Point) => show(point, point, size() / CELLS_IN_SIGHT.comfortable),
    /** Pans as little as it can to show the points with their neighbours. The last one wins. */
    include(points: readonly Point[]): void {
      const { scale } = view.value;
      const margin = 1.5 / size();
      const edge = (now: number, point: number): number =>
        clamp(now, point + margin - 1 / scale, point - margin);
      const corner = points.reduce(
        (now, { x, y }) => ({ x: edge(now.x, x), y: edge(now.y, y) }),
        toBoard(FRAME_CORNER),
      );
      show(corner, FRAME_CORNER, scale);
    },
    toggle: (point: Point) =>
      show(point, FRAME_CENTRE, isZoomed.value ? 1 : size() / CELLS_IN_SIGHT.comfortable),
  };
}

type Zoom = ReturnType<typeof useZoom>;

interface Hooks {
  /** Says whether a drag that begins at this point of the board moves a piece rather than the view. */
  grabsPiece(onBoard: Point): boolean;
  /** Called with the whole way that the finger has come, in fractions of the board. */
  dragPiece(by: Point): void;
}

const SLOP_PX = 8;

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const midpoint = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** One finger drags a piece or pans; two pinch. Taps are left to `click`, which screen readers send too. */
export function useBoardGestures(zoom: Zoom, hooks: Hooks) {
  const fingers = new Map<number, Point>();
  let frame = new DOMRect();
  let origin: Point = { x: 0, y: 0 };
  let gesture: 'tap' | 'piece' | 'view' = 'tap';

  const pointOf = ({ clientX, clientY }: PointerEvent): Point => ({
    x: (clientX - frame.left) / frame.width,
    y: (clientY - frame.top) / frame.height,
  });

  function pointerdown(event: PointerEvent): void {
    frame = (event.currentTarget as Element).getBoundingClientRect();
    if (event.isPrimary) fingers.clear();
    origin = pointOf(event);
    fingers.set(event.pointerId, origin);
    gesture = fingers.size > 1 ? 'view' : 'tap';
  }

  function pointermove(event: PointerEvent): void {
    const from = fingers.get(event.pointerId);
    if (!from || event.buttons === 0) return;
    const to = pointOf(event);
    if (gesture === 'tap') {
      if (distance(origin, to) * frame.width < SLOP_PX) return;
      gesture = hooks.grabsPiece(zoom.toBoard(origin)) ? 'piece' : 'view';
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    }
    fingers.set(event.pointerId, to);

    const other = [...fingers.values()].find((finger) => finger !== to);
    if (other) {
      zoom.move(
        midpoint(from, other),
        midpoint(to, other),
        distance(to, other) / (distance(from, other) || 1),
      );
    } else if (gesture === 'view') {
      zoom.move(from, to);
    } else {
      const [start, end] = [zoom.toBoard(origin), zoom.toBoard(to)];
      hooks.dragPiece({ x: end.x - start.x, y: end.y - start.y });
    }
  }

  const lift = (event: PointerEvent): void => void fingers.delete(event.pointerId);

  return {
    handlers: { pointerdown, pointermove, pointerup: lift, pointercancel: lift },
    /** Stops the click that a browser sends at the end of a drag. */
    passOnlyTaps: (event: MouseEvent): void => {
      if (gesture !== 'tap' && event.detail !== 0) event.stopPropagation();
    },
  };
}
