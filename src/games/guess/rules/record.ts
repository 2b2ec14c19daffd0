import * as v from 'valibot';
import { LARGEST_NUMBER, LEVELS, MOST_TRIES } from './levels';

/** Where the secret lies, as seen from the guess. */
const ANSWERS = ['lower', 'right', 'higher'] as const;
export type Answer = (typeof ANSWERS)[number];

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const playable = v.pipe(count, v.maxValue(LARGEST_NUMBER));

export const limitsSchema = v.object({
  low: playable,
  high: playable,
  tries: v.pipe(count, v.minValue(1), v.maxValue(MOST_TRIES)),
});

const runSchema = v.object({
  games: count,
  wins: count,
  fewestTries: v.nullable(count),
  triesInWins: count,
});

export const recordSchema = v.pipe(
  v.object({
    level: v.picklist(LEVELS),
    ...limitsSchema.entries,
    /** The secret is null when the roles are swapped, since only the player knows it. */
    secret: v.nullable(playable),
    /** The player's guesses or, with the roles swapped, the player's answers. */
    moves: v.array(v.union([playable, v.picklist(ANSWERS)])),
    /** The games of this run that came before. */
    run: runSchema,
  }),
  v.check(
    ({ low, high, secret }) => low < high && (secret === null || (low <= secret && secret <= high)),
  ),
);

export type GuessRecord = v.InferOutput<typeof recordSchema>;
export type Move = GuessRecord['moves'][number];
export type Run = v.InferOutput<typeof runSchema>;
