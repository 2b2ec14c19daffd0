import { seededRandom } from '@/core/lib/random';
import type { Point, Side } from '../../rules/field';
import { inked, type Drawing, type Palette } from '../drawing';
import type { View } from './view';

export interface Look {
  readonly view: View;
  readonly colours: Palette;
  readonly isChalk: boolean;
  readonly pixelRatio: number;
  /** The player has asked for reduced motion. */
  readonly isStill: boolean;
}

/** Draws on one canvas, in paces. */
export interface Pen extends Look {
  readonly context: OffscreenCanvasRenderingContext2D;
  draw(drawing: Drawing, side: Side, size: number, at?: Point): void;
  /** Draws a rim of bare paper, which parts a figure from those behind it. */
  clearFor(drawing: Drawing, side: Side, size: number): void;
  /** Writes text outlined in the paper's colour, unless `edge` gives another. */
  write(text: string, size: number, colour: string, edge?: string): void;
  /** Makes an ellipse the current path. */
  oval(radius: number, squash?: number, at?: Point): void;
}

const ORIGIN: Point = { x: 0, y: 0 };
const SMALLEST_TEXT_PIXELS = 12;
const RIM_WIDTH = 12;
const CHALK_SPECKS = 260;

/** Lets the board show through a drawing here and there, as it does through chalk. */
function roughen({ context, colours }: Pen): void {
  const random = seededRandom(1);
  const anywhere = (): number => random() * 90 - 45;
  context.beginPath();
  for (let speck = 0; speck < CHALK_SPECKS; speck++) context.rect(anywhere(), anywhere(), 2, 1);
  context.globalCompositeOperation = 'source-atop';
  context.globalAlpha = 0.4;
  context.fillStyle = colours.ground;
  context.fill();
}

/** Makes a pen with a blank canvas that has the screen's pixel density. */
export function createPen(look: Look, width: number, height: number): Pen {
  const { view, pixelRatio, colours } = look;
  const pixels = (paces: number): number => Math.ceil(paces * view.pace * pixelRatio);
  const canvas = new OffscreenCanvas(pixels(width), pixels(height));
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The canvas has no 2D context');
  context.scale(canvas.width / width, canvas.height / height);
  context.lineCap = context.lineJoin = 'round';
  context.textAlign = 'center';
  context.textBaseline = 'middle';

  const pen: Pen = {
    ...look,
    context,
    draw(drawing, side, size, at = ORIGIN) {
      context.save();
      context.transform(size / 100, 0, 0, size / 100, at.x, at.y);
      for (const shape of inked(drawing, side, colours)) {
        const path = new Path2D(shape.path);
        context.fillStyle = shape.fill ?? 'transparent';
        context.strokeStyle = shape.line ?? 'transparent';
        context.lineWidth = shape.width;
        context.fill(path);
        context.stroke(path);
      }
      if (look.isChalk) roughen(pen);
      context.restore();
    },
    clearFor(drawing, side, size) {
      const rim = drawing.map((shape) => ({ ...shape, line: 'ground', width: RIM_WIDTH }) as const);
      pen.draw(rim, side, size);
    },
    write(text, size, colour, edge = colours.ground) {
      const pixels = Math.max(SMALLEST_TEXT_PIXELS, Math.round(size * view.pace));
      context.save();
      context.scale(1 / view.pace, 1 / view.pace);
      context.font = `700 ${pixels}px Commissioner, sans-serif`;
      context.strokeStyle = edge;
      context.lineWidth = pixels / 4;
      context.strokeText(text, 0, 0);
      context.fillStyle = colour;
      context.fillText(text, 0, 0);
      context.restore();
    },
    oval(radius, squash = 1, at = ORIGIN) {
      context.beginPath();
      context.ellipse(at.x, at.y, radius, radius * squash, 0, 0, 2 * Math.PI);
    },
  };
  return pen;
}

export function drawShadow(pen: Pen, radius: number, at?: Point): void {
  pen.oval(radius, 0.28, at);
  pen.context.fillStyle = pen.colours.shadow;
  pen.context.fill();
}

/** Draws a health bar on a backing of its own, so that it can be read in a crowd. */
export function drawBar(
  { context, colours }: Pen,
  length: number,
  share: number,
  side: Side,
): void {
  const layers = [
    [colours.ground, length, 0.06],
    [colours.shadow, length, 0],
    [colours[side], length * share, 0],
  ] as const;
  for (const [colour, width, border] of layers) {
    context.fillStyle = colour;
    context.fillRect(-length / 2 - border, -border, width + 2 * border, 0.26 + 2 * border);
  }
}
