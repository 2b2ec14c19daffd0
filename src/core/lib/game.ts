import * as v from 'valibot';
import type { Answer } from './answer';

/** Texts and numbers for one line about a game, which home shows without loading its rules. */
export type Summary = Readonly<Record<string, string | number>>;

export interface Outcome {
  /** The result is the person's or, between two people, the first one's. */
  readonly result: 'won' | 'lost' | 'drawn';
  /** The level or way of playing that the statistics file it under. */
  readonly category: string;
  /** The one number that the game's statistics chart: points, tries, misses or seconds. */
  readonly figure: number;
}

/** A game as far as it has got. Only `record` is stored: `state` follows from it. */
export interface Played<Stored, State> {
  readonly record: Stored;
  readonly state: State;
}

/** What a game's `game.ts` exports. Saving, resuming, home and the statistics need no more. */
export interface Game<Stored, State> {
  /** The id names the game's folder, its route and its rows in storage. */
  readonly id: string;
  /** This is the version of the record's format. */
  readonly version: number;
  /** Accepts every version of the record, and gives the latest. */
  readonly schema: v.GenericSchema<unknown, Stored>;
  /** Replays a record, and returns null if it breaks the rules. */
  stateOf(record: Stored): State | null;
  /** Whether the player would lose anything if another game took its place. */
  hasBegun(played: Played<Stored, State>): boolean;
  /** Returns null while the game goes on. */
  outcome(played: Played<Stored, State>): Outcome | null;
  /** A game with an outcome stays open if it still asks something of the player. */
  staysOpen?(played: Played<Stored, State>): boolean;
  summary(played: Played<Stored, State>): Summary;
  /** The words that it has tested so far, in order, for the player's log. */
  answers?(played: Played<Stored, State>): readonly Answer[];
}

/** Returns a stored record with its state, or null unless it fits the schema and replays legally. */
export function validateRecord<Stored, State>(
  game: Game<Stored, State>,
  stored: unknown,
): Played<Stored, State> | null {
  const parsed = v.safeParse(game.schema, stored);
  if (!parsed.success) return null;
  const state = game.stateOf(parsed.output);
  return state === null ? null : { record: parsed.output, state };
}

/** Replays a record that the app has made itself, and so throws if it is illegal. */
export function replayed<Stored, State>(
  game: Game<Stored, State>,
  record: Stored,
): Played<Stored, State> {
  const state = game.stateOf(record);
  if (state === null) throw new Error('The record breaks the rules');
  return { record, state };
}
