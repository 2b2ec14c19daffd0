import { randomInteger, seededRandom } from '@/core/lib/random';
import type { GameTree } from '../board/gameTree';
import type { Meter } from './limits';

const PLAY_OUTS = 8;
/** The logarithm of a tree's size, beyond which there is no need to know more. */
const OUT_OF_REACH = 60;
/** The logarithm of a proof's size against that of its tree, fitted on solved endgames. */
const SLOPE = 0.25;
const INTERCEPT = 6;

/**
 * Roughly how many positions a proof would visit. The move counts along a random game multiply to
 * an estimate of the whole tree.
 */
export function forecastProof(tree: GameTree, meter: Meter): number {
  const random = seededRandom(1);
  const rootPly = tree.ply;
  let total = 0;
  for (let game = 0; game < PLAY_OUTS; game++) {
    let logSize = 0;
    while (tree.moveCount > 0 && logSize < OUT_OF_REACH && !meter.isStopped) {
      logSize += Math.log(tree.moveCount);
      tree.play(randomInteger(random, tree.first, tree.list.length - 1));
      meter.count();
    }
    while (tree.ply > rootPly) tree.undo();
    total += logSize;
  }
  return Math.exp(INTERCEPT + (SLOPE * total) / PLAY_OUTS);
}
