import type { GameTree } from '../board/gameTree';

export function estimate({ list, first }: GameTree): number {
  let best = 0;
  for (let index = first; index < list.length; index++) best = Math.max(best, list.points[index]!);
  return best;
}
