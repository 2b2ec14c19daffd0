import * as v from 'valibot';
import { LEVELS, type Level } from './levels';
import type { Seat } from './turns';
import { checkSetUp, MOST_WORDS, recordFields } from './record';

/** `person` shares this device; `friend` plays by link. */
export const OPPONENTS = [...LEVELS, 'person', 'friend'] as const;
export type Opponent = (typeof OPPONENTS)[number];

const count = v.pipe(v.number(), v.integer());

export const matchSchema = v.pipe(
  v.object({
    ...recordFields,
    words: v.pipe(recordFields.words, v.maxLength(MOST_WORDS)),
    /** By word, how the list spells and explains it. A link does not carry these. */
    entries: v.optional(
      v.record(v.string(), v.object({ spelling: v.string(), clue: v.optional(v.string()) })),
    ),
    /** The list that it was dealt from on this device. */
    listId: v.optional(v.string()),
    opponent: v.picklist(OPPONENTS),
    /** The seat of this device's player, who writes in blue. */
    seat: v.picklist([0, 1]),
    friendName: v.optional(v.string()),
    /** In a game by link, the last move has yet to leave this device. */
    isUnsent: v.optional(v.boolean()),
    /** In a deal that was topped up, the words that come from the player's list. */
    ownWords: v.optional(v.array(v.string())),
    leftOut: v.optional(
      v.object({ tooLong: count, tooShort: count, phrases: count, otherAlphabet: count }),
    ),
    /** Tried again from a review, and so counted apart in the statistics. */
    isPractice: v.optional(v.boolean()),
  }),
  checkSetUp(),
);

/** A game record, with who plays it. */
export type Match = v.InferOutput<typeof matchSchema>;

export const isLevel = (opponent: Opponent): opponent is Level =>
  opponent !== 'person' && opponent !== 'friend';

export const isPlayedHere = (match: Match, seat: Seat): boolean =>
  seat === match.seat || match.opponent === 'person';

/** A new game from a finished one's first moves. The computer stands in for a friend. */
export const triedAgain = (match: Match, movesKept: number): Match => ({
  ...match,
  opponent: match.opponent === 'friend' ? 'classic' : match.opponent,
  moves: match.moves.slice(0, movesKept),
  isPractice: true,
  isUnsent: false,
});
