import type { Point } from '../../rules/field';
import { createPen, showOn, type Look, type Pen } from './pen';
import { rotated, shifted } from './view';

const LAYERS = ['floor', 'towers', 'walkers', 'flyers', 'bars', 'effects', 'labels'] as const;

/** A square of the picture that is painted about its centre, on a small canvas of its own. */
export interface Cutout {
  readonly name: string;
  /** With the name, it decides what `paint` paints. */
  readonly state?: string | number;
  readonly layer: (typeof LAYERS)[number];
  /** In paces. */
  readonly size: number;
  paint(pen: Pen): void;
}

export interface Pose {
  readonly at: Point;
  readonly turn?: number;
  readonly scale?: number;
  /** Wider by this factor, and as much lower. */
  readonly squash?: number;
  readonly opacity?: number;
}

/** The pose, once the paper under it has been turned about a point. */
export function turned<Posed extends Pose>(pose: Posed, about: Point, turn: number): Posed {
  if (turn === 0) return pose;
  const { x, y } = rotated(shifted(pose.at, -about.x, -about.y), turn);
  return { ...pose, at: shifted(about, x, y), turn: (pose.turn ?? 0) + turn };
}

/** Stays for as long as a piece of that name and `owner` is arranged. */
export interface Piece extends Cutout, Pose {
  readonly owner: number;
}

/** Passes through its poses, evenly spaced in time, and is gone. */
export interface Effect extends Cutout {
  readonly milliseconds: number;
  readonly poses: readonly [Pose, ...Pose[]];
  /** With reduced motion it shows, in its first pose, only if it has something to say. */
  readonly isNews?: boolean;
}

export interface Collage {
  /** Shows one frame, and says whether any effect is still playing. */
  arrange(pieces: readonly Piece[]): boolean;
  play(effect: Effect): void;
}

interface Scrap {
  readonly canvas: HTMLCanvasElement;

  /** What is painted on it, and where it lies. */
  cutout?: Cutout;
  pose?: Pose;
}

const HIDDEN: Pose = { at: { x: 0, y: 0 }, opacity: 0 };
/** Even a hidden canvas costs time at every frame. */
const MOST_SPARES = 8;

/** Each has to be painted, so a flurry of effects is spread over a few frames. */
const MOST_STARTED_AT_ONCE = 2;

/** More would be stale by the time that they showed, as in a fast replay on a slow phone. */
const MOST_WAITING = 12;

const isSamePose = (a: Pose, b: Pose): boolean =>
  a.at.x === b.at.x &&
  a.at.y === b.at.y &&
  a.turn === b.turn &&
  a.scale === b.scale &&
  a.squash === b.squash &&
  a.opacity === b.opacity;

function poseAt({ poses }: Effect, progress: number): Pose {
  const position = progress * (poses.length - 1);
  const [from = HIDDEN, to = from] = poses.slice(Math.floor(position));
  const mix = (start = 1, end = 1): number => start + (end - start) * (position % 1);
  return {
    at: { x: mix(from.at.x, to.at.x), y: mix(from.at.y, to.at.y) },
    turn: mix(from.turn ?? 0, to.turn ?? 0),
    scale: mix(from.scale, to.scale),
    opacity: mix(from.opacity, to.opacity),
  };
}

/**
 * Fills `sheet` with cut-outs and moves them by their transforms. One canvas for the whole field
 * would be copied in full at every frame, which a phone with no graphics acceleration can't afford.
 */
export function createCollage(sheet: HTMLElement, look: Look): Collage {
  const { pace } = look.view;
  const spares: Scrap[] = [];
  let placed = new Map<string, Scrap>();
  let playing: { effect: Effect; since: number; key: string }[] = [];
  const waiting: Effect[] = [];
  let played = 0;
  sheet.replaceChildren();

  function cut({ size, layer }: Cutout): Scrap {
    const canvas = sheet.appendChild(document.createElement('canvas'));
    canvas.ariaHidden = 'true';
    canvas.style.width = `${size * pace}px`;
    canvas.style.margin = `${(-size * pace) / 2}px`;
    canvas.style.zIndex = String(LAYERS.indexOf(layer));
    return { canvas };
  }

  /** A spare that already shows the picture, or else one that it fits on. */
  function take(wanted: Cutout): Scrap {
    const fitting = spares.filter(
      ({ cutout }) => cutout?.size === wanted.size && cutout.layer === wanted.layer,
    );
    const spare = fitting.find(({ cutout }) => cutout?.name === wanted.name) ?? fitting[0];
    if (spare) spares.splice(spares.indexOf(spare), 1);
    return spare ?? cut(wanted);
  }

  function paint(scrap: Scrap, cutout: Cutout): void {
    if (scrap.cutout?.name === cutout.name && scrap.cutout.state === cutout.state) return;
    const { size } = (scrap.cutout = cutout);
    const pen = createPen(look, size, size);
    pen.context.translate(size / 2, size / 2);
    cutout.paint(pen);
    showOn(scrap.canvas, pen);
  }

  function hold(scrap: Scrap, pose: Pose): void {
    if (scrap.pose && isSamePose(scrap.pose, pose)) return;
    const { at, turn = 0, scale = 1, squash = 1, opacity = 1 } = pose;
    const [cos, sin] = [scale * Math.cos(turn), scale * Math.sin(turn)];
    const { style } = scrap.canvas;
    const shape = [cos * squash, sin * squash, -sin / squash, cos / squash];
    style.transform = `matrix(${shape.join()},${at.x * pace},${at.y * pace})`;
    if (pose.opacity !== scrap.pose?.opacity) style.opacity = String(opacity);
    scrap.pose = pose;
  }

  function putAway(scrap: Scrap): void {
    hold(scrap, HIDDEN);
    spares.push(scrap);
    if (spares.length > MOST_SPARES) spares.shift()?.canvas.remove();
  }

  return {
    arrange(pieces) {
      const stale = placed;
      placed = new Map();
      function place(key: string, cutout: Cutout, pose: Pose): void {
        const scrap = stale.get(key) ?? take(cutout);
        stale.delete(key);
        placed.set(key, scrap);
        paint(scrap, cutout);
        hold(scrap, pose);
      }

      for (const piece of pieces) place(`${piece.name} ${piece.owner}`, piece, piece);
      const now = performance.now();
      playing = playing.filter(({ effect, since }) => now < since + effect.milliseconds);
      for (const effect of waiting.splice(0, MOST_STARTED_AT_ONCE))
        playing.push({ effect, since: now, key: String(played++) });
      for (const { effect, since, key } of playing) {
        place(key, effect, poseAt(effect, look.isStill ? 0 : (now - since) / effect.milliseconds));
      }
      stale.forEach(putAway);
      return playing.length > 0;
    },
    play(effect) {
      const isShown = !look.isStill || effect.isNews;
      if (isShown && waiting.length < MOST_WAITING) waiting.push(effect);
    },
  };
}
