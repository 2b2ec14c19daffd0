import type { Point, Zoom } from './useZoom';

interface Hooks {
  /** Whether a drag that begins at this point of the board moves a piece rather than the view. */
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
