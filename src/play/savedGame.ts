import * as v from 'valibot';

const wholeNumber = v.pipe(v.number(), v.integer(), v.minValue(0));

const summarySchema = v.record(v.string(), v.union([v.string(), v.number()]));

const outcomeSchema = v.object({
  /** For the person; between two people, for the first of them. */
  result: v.picklist(['won', 'lost', 'drawn']),
  /** The level or way of playing that the statistics file it under. */
  category: v.string(),
  /** The one number that the game's statistics chart: points, tries, misses or seconds. */
  figure: v.number(),
});

export const savedGameSchema = v.object({
  id: v.string(),
  game: v.string(),
  /** Of the record's format. */
  version: wholeNumber,
  /** Counts the writes, so that a stale tab can tell that it is stale. */
  revision: wholeNumber,
  /** Of the last write, in milliseconds since 1970. */
  time: wholeNumber,
  /** A game that is finished or abandoned is closed. */
  status: v.picklist(['open', 'closed']),
  summary: summarySchema,
  /** How it first ended. Undoing and finishing again does not change it. */
  outcome: v.nullable(outcomeSchema),
  record: v.unknown(),
});

export type Summary = v.InferOutput<typeof summarySchema>;
export type Outcome = v.InferOutput<typeof outcomeSchema>;
export type SavedGame = v.InferOutput<typeof savedGameSchema>;

/** What home and the statistics need to know of a game, without loading its rules. */
export interface Progress {
  readonly summary: Summary;
  /** Null while the game goes on. */
  readonly outcome: Outcome | null;
}

export interface SaveFormat<Game> {
  readonly game: string;
  readonly version: number;
  /** Checks a stored record of this or an earlier version and migrates it. Null if it is damaged. */
  read(record: unknown, version: number): Game | null;
}
