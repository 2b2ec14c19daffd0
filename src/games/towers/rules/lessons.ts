import { HUNTER } from './battle';
import { PACE, type Point } from './field';
import { createWorld } from './simulation';
import { spawn } from './spawning';
import type { Kind, Order, World, WorldEvent } from './world';

/** One enemy unit, about to cross, and the answer that beats it. */
export interface Lesson {
  readonly threat: Order;
  readonly answer: Order;
}

const at = (x: number, y: number): Point => ({ x: x * PACE, y: y * PACE });

const lesson = (kind: Kind, from: Point, answerAt: Point): Lesson => ({
  threat: { kind, ...from },
  answer: { kind: HUNTER[kind], ...answerAt },
});

export const LESSONS: readonly [Lesson, ...Lesson[]] = [
  lesson('pencil', at(4, 14), at(4, 20)),
  lesson('plane', at(10, 14), at(12, 20)),
  lesson('eraser', at(2, 14), at(4, 22)),
];

export function lessonWorld({ threat }: Lesson): World {
  // As if the game had begun: otherwise the computer may not spawn first.
  const world = { ...createWorld('battle'), spawnCount: 1 };
  spawn(world, 'opponent', threat);
  return world;
}

/** A lesson is learnt when the player's unit strikes its prey. */
export const isCounterBlow = (event: WorldEvent): boolean =>
  event.type === 'blow' && event.isOnPrey && event.victim.side === 'opponent';

export const isThreatGone = (world: World): boolean =>
  world.units.every(({ side }) => side === 'player');
