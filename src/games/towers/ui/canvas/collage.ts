import type { Point } from '../../rules/field';
import { createPen, type Look, type Pen } from './pen';

const LAYERS = ['floor', 'towers', 'walkers', 'flyers', 'labels', 'effects'] as const;

/** A square of the picture that is painted about its centre, on a small canvas of its own. */
interface Cutout {
  readonly layer: (typeof LAYERS)[number];
  /** In paces. */
  readonly size: number;
  paint(pen: Pen): void;
}

export interface Pose {
  readonly at: Point;
  readonly turn?: number;
  readonly scale?: number;
  readonly opacity?: number;
}

/** Stays for as long as its `id` is arranged, and is painted again when its `state` changes. */
export interface Piece extends Cutout, Pose {
  readonly id: string;
  readonly state?: string | number;
}

/** Passes through its poses, evenly spaced in time, and is gone. */
export interface Effect extends Cutout {
  readonly milliseconds: number;
  readonly poses: readonly [Pose, ...Pose[]];
  /** With reduced motion it shows, in its first pose, only if it has something to say. */
  readonly isNews?: boolean;
}

export interface Collage {
  readonly look: Look;
  arrange(pieces: readonly Piece[]): void;
  play(effect: Effect): void;
  shake(id: string): void;
}

interface Placed {
  readonly canvas: HTMLCanvasElement;
  state: Piece['state'];
}

const SHAKE = { translate: ['0', '5%', '-4%', '2%', '0'] };

/**
 * Fills `sheet` with cut-outs and moves them by their transforms. One canvas for the whole field
 * would be copied in full at every frame, which a phone with no graphics acceleration can't afford.
 */
export function createCollage(sheet: HTMLElement, look: Look): Collage {
  const { pace } = look.view;
  let placed = new Map<string, Placed>();
  sheet.replaceChildren();

  function paint(canvas: HTMLCanvasElement, cutout: Cutout): void {
    const pen = createPen(canvas, look, cutout.size, cutout.size);
    pen.context.translate(cutout.size / 2, cutout.size / 2);
    cutout.paint(pen);
  }

  function add(cutout: Cutout): HTMLCanvasElement {
    const canvas = sheet.appendChild(document.createElement('canvas'));
    canvas.ariaHidden = 'true';
    canvas.style.width = `${cutout.size * pace}px`;
    canvas.style.margin = `${(-cutout.size * pace) / 2}px`;
    canvas.style.zIndex = String(LAYERS.indexOf(cutout.layer));
    paint(canvas, cutout);
    return canvas;
  }

  const styleOf = ({ at, turn = 0, scale = 1, opacity = 1 }: Pose): Keyframe => ({
    transform: `translate(${at.x * pace}px, ${at.y * pace}px) rotate(${turn}rad) scale(${scale})`,
    opacity,
  });

  function place(piece: Piece): Placed {
    const entry = placed.get(piece.id) ?? { canvas: add(piece), state: piece.state };
    if (entry.state !== piece.state) paint(entry.canvas, piece);
    entry.state = piece.state;
    Object.assign(entry.canvas.style, styleOf(piece));
    return entry;
  }

  return {
    look,
    arrange(pieces) {
      const next = new Map(pieces.map((piece) => [piece.id, place(piece)]));
      for (const [id, { canvas }] of placed) if (!next.has(id)) canvas.remove();
      placed = next;
    },
    play(effect) {
      if (look.isStill && !effect.isNews) return;
      const canvas = add(effect);
      const poses = look.isStill ? [effect.poses[0], effect.poses[0]] : effect.poses;
      const timing = { duration: effect.milliseconds, fill: 'forwards' } as const;
      canvas.animate(poses.map(styleOf), timing).onfinish = () => canvas.remove();
    },
    shake(id) {
      if (!look.isStill) placed.get(id)?.canvas.animate(SHAKE, 260);
    },
  };
}
