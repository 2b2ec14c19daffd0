import { seededRandom, type Random } from '@/core/lib/random';
import type { Side } from '../rules/field';
import type { Kind } from '../rules/kinds';
import type { Order, World } from '../rules/world';

/**
 * Plays one side, and is asked once a tick. It remembers nothing: the same world gets the same
 * answer, so a game that is restored midway goes on exactly as it would have.
 */
export type Commander = (world: World, side: Side) => Order | undefined;

/** A way to choose what to do with `kinds`, which are ready. */
export type Tactic = (
  world: World,
  side: Side,
  kinds: readonly Kind[],
  seed: number,
) => Order | undefined;

/** The dice for one decision of a game. `occasion` tells that decision from the others. */
export const diceFor = (seed: number, occasion: number): Random =>
  seededRandom(seed ^ Math.imul(occasion + 1, 0x9e3779b1));
