import { clamp } from '@/core/lib/numbers';
import {
  isUnit,
  TICKS_PER_SECOND,
  type Tower,
  type World,
  type WorldEvent,
} from '../../rules/world';
import { PALETTES } from '../drawing';
import { createCollage } from './collage';
import { effectsOf } from './effects';
import { drawGround } from './ground';
import { createPen, type Look } from './pen';
import { towerSprites } from './towerSprites';
import { ghostSprite, unitSprites, type Ghost } from './unitSprites';
import { fitView } from './view';

/** All that decides how the field looks, apart from the game. Sizes are in CSS pixels. */
export interface Setting {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
  readonly theme: keyof typeof PALETTES;
  readonly isAtBothEnds: boolean;
  readonly isStill: boolean;
}

export interface Moment {
  readonly world: World;
  /** These events have happened since the moment before. */
  readonly events: readonly WorldEvent[];
  readonly ghosts: readonly Ghost[];
  /** A speed of 1 is real time, and 0 is a game at rest. */
  readonly speed: number;
}

export interface Renderer {
  show(moment: Moment): void;
  /** Draws the frame of `now`, in milliseconds, and says whether anything is still moving. */
  draw(now: number): boolean;
}

const SHAKE_TICKS = 6;

/** Draws one game on `sheet`, and moves its figures on between one tick's world and the next. */
export function createRenderer(
  sheet: OffscreenCanvasRenderingContext2D,
  setting: Setting,
  first: Moment,
): Renderer {
  const { width, height, pixelRatio, theme, isAtBothEnds, isStill } = setting;
  const view = fitView(width, height, isAtBothEnds);
  const look: Look = {
    view,
    colours: PALETTES[theme],
    isChalk: theme === 'dark',
    pixelRatio,
    isStill,
  };
  const pen = createPen(look, view.width, view.height);
  drawGround(pen, first.world);
  const ground = pen.context.canvas.transferToImageBitmap();
  sheet.canvas.width = ground.width;
  sheet.canvas.height = ground.height;
  const collage = createCollage(sheet, look);

  let moment = first;
  /** The drawn time is in ticks, and may lie between two of them. */
  let time = first.world.tick;
  let drawnAt: number | undefined;
  /** The time of the latest blow on each tower, by its centre. */
  const struckAt = new Map<string, number>();

  function shakeOf({ x, y }: Tower): number {
    const since = time - (struckAt.get(`${x} ${y}`) ?? -Infinity);
    const isShaking = moment.speed > 0 && !isStill && since > 0 && since < SHAKE_TICKS;
    return isShaking ? 0.2 * Math.sin(since * 2.5) * (1 - since / SHAKE_TICKS) : 0;
  }

  return {
    show(next) {
      moment = next;
      for (const event of next.events) {
        for (const effect of effectsOf(view, next.world, event)) collage.play(effect);
        if (event.type === 'blow' && !isUnit(event.victim))
          struckAt.set(`${event.victim.x} ${event.victim.y}`, time);
      }
    },

    draw(now) {
      const { world, ghosts, speed } = moment;
      const passed = ((now - (drawnAt ?? now)) / 1000) * TICKS_PER_SECOND * speed;
      time = speed > 0 ? clamp(time + passed, world.tick - 1, world.tick + speed) : world.tick;
      drawnAt = speed > 0 ? now : undefined;
      sheet.drawImage(ground, 0, 0);
      const sprites = [
        ...world.towers.flatMap((tower) => towerSprites(look, world, tower, shakeOf(tower))),
        ...world.units.flatMap((unit) => unitSprites(look, world, unit, time)),
        ...ghosts.map((ghost) => ghostSprite(look, world, ghost)),
      ];
      return collage.arrange(sprites, now) || speed > 0;
    },
  };
}
