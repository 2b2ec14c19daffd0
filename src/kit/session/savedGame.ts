import * as v from 'valibot';

const wholeNumber = v.pipe(v.number(), v.integer(), v.minValue(0));

/** `dealt` has not begun, so it is resumed but not listed. */
const STATUSES = ['dealt', 'open', 'closed', 'abandoned'] as const;

export const savedGameSchema = v.object({
  id: v.string(),
  owner: v.string(),
  game: v.string(),
  /** This is the version of the record's format. */
  version: wholeNumber,
  /** Counts the writes, so that a stale tab can tell that it is stale. */
  revision: wholeNumber,
  /** This is the time of the last write, in milliseconds since 1970. */
  time: wholeNumber,
  status: v.picklist(STATUSES),
  summary: v.record(v.string(), v.union([v.string(), v.number()])),
  outcome: v.nullable(
    v.object({
      result: v.picklist(['won', 'lost', 'drawn']),
      category: v.string(),
      figure: v.number(),
    }),
  ),
  /** This is the time at which it got its outcome. */
  ended: v.optional(wholeNumber),
  record: v.unknown(),
});

export type SavedGame = v.InferOutput<typeof savedGameSchema>;
