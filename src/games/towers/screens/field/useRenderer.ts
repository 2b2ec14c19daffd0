import {
  useDevicePixelRatio,
  useElementSize,
  usePreferredReducedMotion,
  whenever,
} from '@vueuse/core';
import { transfer } from 'comlink';
import { computed, type Ref } from 'vue';
import { useJob } from '@/platform/useJob';
import { useWorker } from '@/platform/useWorker';
import { theme } from '@/ui/theme';
import type { TowersPainterApi } from '@workers/towersPainter';
import PainterWorker from '@workers/towersPainter?worker';
import type { Moment, Setting } from '../../art/canvas/renderer';
import type { Ghost } from '../../art/canvas/unitSprites';
import { fitView, type View } from '../../art/canvas/view';
import type { World, WorldEvent } from '../../rules/world';
import type { Playback } from './usePlayback';
import type { Point } from '../../rules/field';

/** What TowersField offers to the controls. */
export interface FieldHandle {
  readonly view: View;
  /** The point of the field under a pointer, or null if the pointer is elsewhere. */
  locate(event: PointerEvent): Point | null;
  focus(): void;
}

/** Has a worker paint the game into `sheet`, so that no frame of it keeps a tap waiting. */
export function useRenderer(
  sheet: Readonly<Ref<HTMLElement | null>>,
  playback: Playback,
  ghosts: () => readonly Ghost[],
  isAtBothEnds: () => boolean,
) {
  const painter = useWorker<TowersPainterApi>(PainterWorker, repaint);
  const { width, height } = useElementSize(sheet);
  const { pixelRatio } = useDevicePixelRatio();
  const motion = usePreferredReducedMotion();
  const setting = computed<Setting>(() => ({
    width: width.value,
    height: height.value,
    pixelRatio: pixelRatio.value,
    theme: theme.value,
    isAtBothEnds: isAtBothEnds(),
    isStill: motion.value === 'reduce',
  }));

  const events: WorldEvent[] = [];
  playback.onEvent((event) => events.push(event));

  /** A canvas can be handed over only once, so each new worker gets a new one. */
  function freshCanvas(): OffscreenCanvas {
    const canvas = Object.assign(document.createElement('canvas'), { ariaHidden: 'true' });
    sheet.value?.replaceChildren(canvas);
    const offscreen = canvas.transferControlToOffscreen();
    return transfer(offscreen, [offscreen]);
  }

  const painting = useJob(
    ({ shown, ...moment }: Omit<Moment, 'events'> & { shown: Setting }, job) =>
      painter.call(async (remote) => {
        const hasCanvas = await remote.show(shown, { ...moment, events: events.splice(0) });
        if (!hasCanvas) await remote.mount(freshCanvas());
      }, job),
    {
      input: () =>
        width.value > 0 && height.value > 0
          ? {
              shown: setting.value,
              world: playback.world,
              ghosts: ghosts(),
              speed: playback.isRunning ? playback.speed : 0,
            }
          : null,
    },
  );
  whenever(() => painting.fault, playback.giveUp);

  let repainted: World | undefined;
  /** A paused game sends nothing that would start a new painter. Each world gets one more try. */
  function repaint(): void {
    if (painting.status !== 'done') return;
    if (repainted === playback.world) {
      playback.giveUp();
      return;
    }
    repainted = playback.world;
    painting.retry();
  }

  return computed(() => fitView(width.value, height.value, isAtBothEnds()));
}
