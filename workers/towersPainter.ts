import figures from '@fontsource-variable/commissioner/files/commissioner-latin-wght-normal.woff2';
import { expose } from 'comlink';
import {
  createRenderer,
  type Moment,
  type Setting,
  type Renderer,
} from '@/games/towers/art/canvas/renderer';

declare const self: { readonly fonts: FontFaceSet };

let sheet: OffscreenCanvasRenderingContext2D | null = null;
let shown: { setting: Setting; moment: Moment } | undefined;
let renderer: Renderer | undefined;
let frame = 0;

/** The painter asks for frames only while something moves. */
function draw(now: number): void {
  if (sheet && shown) renderer ??= createRenderer(sheet, shown.setting, shown.moment);
  frame = renderer?.draw(now) ? requestAnimationFrame(draw) : 0;
}

function paintAnew(): void {
  renderer = undefined;
  frame ||= requestAnimationFrame(draw);
}

// A worker does not share the page's fonts. Until this one comes, the system's stands in.
const font = new FontFace('Commissioner', `url(${figures})`, { weight: '100 900' });
self.fonts.add(font);
font.load().then(paintAnew, () => undefined);

const api = {
  mount(canvas: OffscreenCanvas): void {
    // The context is kept, since Firefox throws when a transferred canvas is asked for it again.
    sheet = canvas.getContext('2d', { alpha: false });
    if (!sheet) throw new Error('The canvas has no 2D context');
    // A phone that is short of memory wipes the canvases of a page in the background.
    canvas.addEventListener('contextrestored', paintAnew);
    paintAnew();
  },

  /** Returns whether the painter has a canvas yet. */
  show(setting: Setting, moment: Moment): boolean {
    if (JSON.stringify(setting) !== JSON.stringify(shown?.setting)) renderer = undefined;
    shown = { setting, moment };
    renderer?.show(moment);
    frame ||= requestAnimationFrame(draw);
    return sheet !== null;
  },
};

export type TowersPainterApi = typeof api;

expose(api);
