import {
  useDevicePixelRatio,
  useElementSize,
  useEventListener,
  usePreferredReducedMotion,
  useRafFn,
} from '@vueuse/core';
import { computed, watch, type ComputedRef, type Ref } from 'vue';
import { theme } from '@/ui/theme';
import { openSpots } from '../../rules/spawning';
import { standingTowers, type Order } from '../../rules/world';
import { palette } from '../art/drawing';
import type { Playback } from '../usePlayback';
import { createCollage, type Collage } from './collage';
import { showEvent } from './effects';
import { piecesOf } from './figures';
import { drawGround } from './ground';
import { createPen, type Look } from './pen';
import { fitView, type View } from './view';

/** Shows a game as a ground with cut-outs over it. It asks for frames only while the game runs. */
export function useStage(
  ground: Readonly<Ref<HTMLCanvasElement | null>>,
  sheet: Readonly<Ref<HTMLElement | null>>,
  playback: Playback,
  ghosts: () => readonly Order[],
): ComputedRef<View> {
  const { world, isRunning } = playback;
  const { width, height } = useElementSize(sheet);
  const { pixelRatio } = useDevicePixelRatio();
  const motion = usePreferredReducedMotion();
  const view = computed(() => fitView(width.value, height.value));
  const look = computed<Look>(() => ({
    view: view.value,
    colours: palette.value,
    isChalk: theme.value === 'dark',
    pixelRatio: pixelRatio.value,
    isStill: motion.value === 'reduce',
  }));
  let collage: Collage | undefined;

  function drawFrame(): void {
    collage?.arrange(piecesOf(collage.look, world.value, playback.time(), ghosts()));
    if (!isRunning.value) frames.pause();
  }
  const frames = useRafFn(drawFrame);

  function paintGround(): void {
    if (!ground.value || !collage) return;
    const pen = createPen(ground.value, look.value, view.value.width, view.value.height);
    drawGround(pen, openSpots(world.value, 'player'));
  }

  function paintAll(): void {
    if (!sheet.value || view.value.pace === 0) return;
    collage = createCollage(sheet.value, look.value);
    paintGround();
    drawFrame();
  }

  playback.onEvent((event) => collage && showEvent(collage, event));
  watch(look, paintAll);
  watch(() => standingTowers(world.value, 'player').length, paintGround);
  watch([world, isRunning, ghosts], frames.resume);
  useEventListener(document.fonts, 'loadingdone', paintAll);
  // A phone that is short of memory wipes the canvases of a page in the background.
  useEventListener(ground, 'contextrestored', paintAll);
  return view;
}
