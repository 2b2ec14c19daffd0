import {
  useDevicePixelRatio,
  useElementSize,
  useEventListener,
  usePreferredReducedMotion,
  useRafFn,
} from '@vueuse/core';
import { computed, watch, type ComputedRef, type Ref } from 'vue';
import { theme } from '@/ui/theme';
import { isUnit, type Tower } from '../../rules/world';
import { palette } from '../art/drawing';
import type { Playback } from '../field/usePlayback';
import { createCollage, type Collage } from './collage';
import { effectsOf } from './effects';
import { drawGround } from './ground';
import { createPen, type Look } from './pen';
import { towerPieces } from './towerPieces';
import { ghostPiece, unitPieces, type Ghost } from './unitPieces';
import { fitView, type View } from './view';

const SHAKE_TICKS = 6;

/** Shows one game as a ground with cut-outs over it. It asks for frames only while something moves. */
export function useStage(
  ground: Readonly<Ref<HTMLCanvasElement | null>>,
  sheet: Readonly<Ref<HTMLElement | null>>,
  playback: Playback,
  ghosts: () => readonly Ghost[],
  isAtBothEnds: () => boolean,
): ComputedRef<View> {
  const { width, height } = useElementSize(sheet);
  const { pixelRatio } = useDevicePixelRatio();
  const motion = usePreferredReducedMotion();
  const view = computed(() => fitView(width.value, height.value, isAtBothEnds()));
  const look = computed<Look>(() => ({
    view: view.value,
    colours: palette.value,
    isChalk: theme.value === 'dark',
    pixelRatio: pixelRatio.value,
    isStill: motion.value === 'reduce',
  }));
  let collage: Collage | undefined;
  /** The tick of the latest blow on each tower, by its centre. */
  const struckAt = new Map<string, number>();

  function shakeOf({ x, y }: Tower, time: number): number {
    const since = time - (struckAt.get(`${x} ${y}`) ?? -Infinity);
    const isShaking = playback.isRunning && !look.value.isStill && since > 0 && since < SHAKE_TICKS;
    return isShaking ? 0.2 * Math.sin(since * 2.5) * (1 - since / SHAKE_TICKS) : 0;
  }

  function drawFrame(): void {
    const now = playback.world;
    const time = playback.time();
    const hasEffects = collage?.arrange([
      ...now.towers.flatMap((tower) => towerPieces(look.value, now, tower, shakeOf(tower, time))),
      ...now.units.flatMap((unit) => unitPieces(look.value, now, unit, time)),
      ...ghosts().map((ghost, index) => ghostPiece(look.value, now, ghost, index)),
    ]);
    if (!playback.isRunning && !hasEffects) frames.pause();
  }
  const frames = useRafFn(drawFrame);

  function paintAll(): void {
    if (!ground.value || !sheet.value || view.value.pace === 0) return;
    collage = createCollage(sheet.value, look.value);
    const pen = createPen(look.value, view.value.width, view.value.height);
    drawGround(pen, playback.world);
    const { canvas } = pen.context;
    Object.assign(ground.value, { width: canvas.width, height: canvas.height });
    // Of all the canvases, only one with a 2D context is told when they have been wiped.
    ground.value.getContext('2d')?.drawImage(canvas, 0, 0);
    drawFrame();
  }

  playback.onEvent((event) => {
    for (const effect of effectsOf(view.value, playback.world, event)) collage?.play(effect);
    if (event.type !== 'blow' || isUnit(event.victim)) return;
    struckAt.set(`${event.victim.x} ${event.victim.y}`, playback.time());
  });
  watch(look, paintAll);

  watch([() => playback.world, () => playback.isRunning, ghosts], frames.resume);
  useEventListener(document.fonts, 'loadingdone', paintAll);
  // A phone that is short of memory wipes the canvases of a page in the background.
  useEventListener(ground, 'contextrestored', paintAll);
  return view;
}
