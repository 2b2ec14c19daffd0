import type { Seat } from './turns';
import type { DuelRecord, Move } from './record';

/** How a record that arrives stands to the one that is held. */
export type Relation =
  { kind: 'same' | 'old' | 'next' | 'ahead' | 'other-set-up' } | { kind: 'rewritten'; at: number };

/** In open play the words grow with the game, and are no part of the set-up. */
const setUpText = ({ size, doubles, words, opening, dictionary }: DuelRecord): string =>
  JSON.stringify([size, doubles, dictionary ?? words, opening]);

const moveText = (move: Move): string =>
  move === 'pass' ? move : [move.word, move.row, move.col, move.dir].join();

/**
 * Gives `next` for the one reply that `seat` awaits, and `ahead` if moves were also made in its
 * name.
 */
export function compareRecords(held: DuelRecord, seat: Seat, arrived: DuelRecord): Relation {
  if (setUpText(held) !== setUpText(arrived)) return { kind: 'other-set-up' };
  const shared = held.moves.slice(0, arrived.moves.length);
  const at = shared.findIndex((move, index) => moveText(move) !== moveText(arrived.moves[index]!));
  if (at >= 0) return { kind: 'rewritten', at };

  const added = arrived.moves.length - held.moves.length;
  if (added <= 0) return { kind: added === 0 ? 'same' : 'old' };
  return { kind: added === 1 && held.moves.length % 2 !== seat ? 'next' : 'ahead' };
}
