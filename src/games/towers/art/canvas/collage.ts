import type { Point } from '../../rules/field';
import { createPen, type Look, type Pen } from './pen';
import { rotated, shifted } from './view';

const LAYERS = ['floor', 'towers', 'walkers', 'flyers', 'bars', 'effects', 'labels'] as const;

/** A square of the picture that is painted about its centre, on a small canvas of its own. */
export interface Cutout {
  readonly name: string;
  /** The name and the state together are the key under which the picture is cached. */
  readonly state?: string | number;
  readonly layer: (typeof LAYERS)[number];
  /** The side of the square is this many paces long. */
  readonly size: number;
  paint(pen: Pen): void;
}

export interface Pose {
  readonly at: Point;
  readonly turn?: number;
  readonly scale?: number;
  /** The sprite is made wider by this factor, and as much lower. */
  readonly squash?: number;
  readonly opacity?: number;
}

/** The pose, once the paper under it has been turned about a point. */
export function turned<Posed extends Pose>(pose: Posed, about: Point, turn: number): Posed {
  if (turn === 0) return pose;
  const { x, y } = rotated(shifted(pose.at, -about.x, -about.y), turn);
  return { ...pose, at: shifted(about, x, y), turn: (pose.turn ?? 0) + turn };
}

export type Sprite = Cutout & Pose;

/** An effect passes through its poses, evenly spaced in time, and is gone. */
export interface Effect extends Cutout {
  readonly milliseconds: number;
  readonly poses: readonly [Pose, ...Pose[]];
  /** With reduced motion it shows, in its first pose, only if it has something to say. */
  readonly isNews?: boolean;
}

export interface Collage {
  /** Lays out the frame of `now`, in milliseconds, and says whether any effect is still playing. */
  arrange(sprites: readonly Sprite[], now: number): boolean;
  play(effect: Effect): void;
}

/** A new effect has to be painted, so a flurry of them is spread over a few frames. */
const MOST_STARTED_AT_ONCE = 2;
/** More would be stale by the time that they showed, as in a fast replay on a slow phone. */
const MOST_WAITING = 12;
/** The cache is bounded, since changing hit points make new pictures all through a game. */
const MOST_PICTURES = 160;

function poseAt({ poses }: Effect, progress: number): Pose {
  const position = progress * (poses.length - 1);
  const [from = poses[0], to = from] = poses.slice(Math.floor(position));
  const mix = (start = 1, end = 1): number => start + (end - start) * (position % 1);
  return {
    at: { x: mix(from.at.x, to.at.x), y: mix(from.at.y, to.at.y) },
    turn: mix(from.turn ?? 0, to.turn ?? 0),
    scale: mix(from.scale, to.scale),
    opacity: mix(from.opacity, to.opacity),
  };
}

/** Paints each cut-out once, and then only lays it on `sheet` in its pose of the moment. */
export function createCollage(sheet: OffscreenCanvasRenderingContext2D, look: Look): Collage {
  const pixelsToAPace = sheet.canvas.width / look.view.width;
  /** The least recently used picture comes first. */
  const pictures = new Map<string, ImageBitmap>();
  let playing: { effect: Effect; since: number }[] = [];
  const waiting: Effect[] = [];

  function paint(cutout: Cutout): ImageBitmap {
    const pen = createPen(look, cutout.size, cutout.size);
    pen.context.translate(cutout.size / 2, cutout.size / 2);
    cutout.paint(pen);
    // A bitmap is drawn as it is, whereas a canvas is flushed and copied each time.
    return pen.context.canvas.transferToImageBitmap();
  }

  function pictureOf(cutout: Cutout): ImageBitmap {
    const key = `${cutout.name} ${cutout.state ?? ''}`;
    const picture = pictures.get(key) ?? paint(cutout);
    pictures.delete(key);
    pictures.set(key, picture);
    const [oldest = ''] = pictures.keys();
    if (pictures.size > MOST_PICTURES) {
      pictures.get(oldest)?.close();
      pictures.delete(oldest);
    }
    return picture;
  }

  function lay({ at, turn = 0, scale = 1, squash = 1, opacity = 1, ...cutout }: Sprite): void {
    const picture = pictureOf(cutout);
    const [cos, sin] = [scale * Math.cos(turn), scale * Math.sin(turn)];
    // On whole pixels, an upright picture is copied and stays sharp.
    const [x, y] = [Math.round(at.x * pixelsToAPace), Math.round(at.y * pixelsToAPace)];
    sheet.setTransform(cos * squash, sin * squash, -sin / squash, cos / squash, x, y);
    sheet.globalAlpha = opacity;
    sheet.drawImage(picture, -(picture.width >> 1), -(picture.height >> 1));
  }

  return {
    arrange(sprites, now) {
      playing = playing.filter(({ effect, since }) => now < since + effect.milliseconds);
      for (const effect of waiting.splice(0, MOST_STARTED_AT_ONCE))
        playing.push({ effect, since: now });
      const effects = playing.map(({ effect, since }) => ({
        ...effect,
        ...poseAt(effect, look.isStill ? 0 : (now - since) / effect.milliseconds),
      }));
      sheet.save();
      // Smoothing doubles the cost of a turned picture, and a dense screen hides the lack of it.
      sheet.imageSmoothingEnabled = look.pixelRatio < 2;
      [...sprites, ...effects]
        .sort((a, b) => LAYERS.indexOf(a.layer) - LAYERS.indexOf(b.layer))
        .forEach(lay);
      sheet.restore();
      return playing.length > 0;
    },

    play(effect) {
      const isShown = !look.isStill || effect.isNews;
      if (isShown && waiting.length < MOST_WAITING) waiting.push(effect);
    },
  };
}
