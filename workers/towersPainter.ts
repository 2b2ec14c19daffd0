import figures from '@fontsource-variable/commissioner/files/commissioner-latin-wght-normal.woff2';
import { expose } from 'comlink';
import {
  createStage,
  type Moment,
  type Setting,
  type Stage,
} from '@/games/towers/art/canvas/stage';

declare const self: { readonly fonts: FontFaceSet };

let sheet: OffscreenCanvasRenderingContext2D | null = null;
let shown: { setting: Setting; moment: Moment } | undefined;
let stage: Stage | undefined;
let frame = 0;

/** It asks for frames only while something moves. */
function draw(now: number): void {
  if (sheet && shown) stage ??= createStage(sheet, shown.setting, shown.moment);
  frame = stage?.draw(now) ? requestAnimationFrame(draw) : 0;
}

function paintAnew(): void {
  stage = undefined;
  frame ||= requestAnimationFrame(draw);
}

// A worker does not share the page's fonts. Until this one comes, the system's stands in.
const font = new FontFace('Commissioner', `url(${figures})`, { weight: '100 900' });
self.fonts.add(font);
font.load().then(paintAnew, () => undefined);

const api = {
  mount(canvas: OffscreenCanvas): void {
    // Once only: Firefox throws when a canvas from the page is asked for its context again.
    sheet = canvas.getContext('2d', { alpha: false });
    if (!sheet) throw new Error('The canvas has no 2D context');
    // A phone that is short of memory wipes the canvases of a page in the background.
    canvas.addEventListener('contextrestored', paintAnew);
    paintAnew();
  },

  /** Says whether it has a canvas to show it on. */
  show(setting: Setting, moment: Moment): boolean {
    if (JSON.stringify(setting) !== JSON.stringify(shown?.setting)) stage = undefined;
    shown = { setting, moment };
    stage?.show(moment);
    frame ||= requestAnimationFrame(draw);
    return sheet !== null;
  },
};

export type TowersPainterApi = typeof api;

expose(api);
