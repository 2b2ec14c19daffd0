import { isLesson, subjectOf } from '../rules/campaign';
import type { Order, World } from '../rules/world';
import { attack, defence } from './guard';

/** What a lesson points at: the hunter of the one kind that comes, and a good spot for it. */
export function hintOf(world: World): Order | undefined {
  if (!isLesson(world) || world.ending) return undefined;
  if (world.spawnCount > 0) return defence(world, 'player');
  const hunter = subjectOf(world);
  return hunter && attack(world, 'player', hunter, 0);
}
