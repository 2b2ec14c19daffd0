import * as v from 'valibot';
import type { Answer } from './answer';

/** Texts and numbers for one line about a game, which home shows without loading its rules. */
export type Summary = Readonly<Record<string, string | number>>;

export interface Outcome {
  /** For the person; between two people, for the first of them. */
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
  /** Its folder, its route, and its name in storage. */
  readonly id: string;
  /** Of the record's format. */
  readonly version: number;
  /** Accepts every version of the record, and gives the latest. */
  readonly schema: v.GenericSchema<unknown, Stored>;
  /** Null if the record breaks the rules. */
  stateOf(record: Stored): State | null;
  /** Whether the player would lose anything if another game took its place. */
  hasBegun(played: Played<Stored, State>): boolean;
  /** Null while the game goes on. */
  outcome(played: Played<Stored, State>): Outcome | null;
  /** For a game that has an outcome and still asks something of the player. */
  staysOpen?(played: Played<Stored, State>): boolean;
  summary(played: Played<Stored, State>): Summary;
  /** The words that it has tested so far, in order, for the player's log. */
  answers?(played: Played<Stored, State>): readonly Answer[];
}

/** Whatever comes from storage is believed only if it fits the schema and replays. */
export function validateRecord<Stored, State>(
  game: Game<Stored, State>,
  stored: unknown,
): Played<Stored, State> | null {
  const parsed = v.safeParse(game.schema, stored);
  if (!parsed.success) return null;
  const state = game.stateOf(parsed.output);
  return state === null ? null : { record: parsed.output, state };
}

/** For a record that the app has made itself. */
export function replayed<Stored, State>(
  game: Game<Stored, State>,
  record: Stored,
): Played<Stored, State> {
  const state = game.stateOf(record);
  if (state === null) throw new Error('The record breaks the rules');
  return { record, state };
}
