import * as v from 'valibot';
import type { Outcome, Progress } from '@/play/savedGame';
import { defineTurnGame } from '@/play/turnGame';
import { LEVELS, type Level } from '../ai/levels';
import { duelRules, leaderOf, otherSeat, type DuelState, type Seat } from '../rules/game';
import { checkSetUp, recordFields } from '../rules/record';
import { endingOf } from './ending';

/** `person` shares this device; `friend` plays by link. */
export const OPPONENTS = [...LEVELS, 'person', 'friend'] as const;
export type Opponent = (typeof OPPONENTS)[number];

const count = v.pipe(v.number(), v.integer());

const matchSchema = v.pipe(
  v.object({
    ...recordFields,
    opponent: v.picklist(OPPONENTS),
    /** The seat of this device's player, who writes in blue. */
    seat: v.picklist([0, 1]),
    friendName: v.optional(v.string()),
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

function resultOf(state: DuelState, seat: Seat): Outcome['result'] {
  const leader = leaderOf(state);
  if (leader === null) return 'drawn';
  return leader === seat ? 'won' : 'lost';
}

function categoryOf({ isPractice, dictionary, opponent }: Match): string {
  if (isPractice) return 'practice';
  return dictionary && isLevel(opponent) ? 'open' : opponent;
}

function progress(state: DuelState, match: Match): Progress {
  const { seat, opponent, friendName = '' } = match;
  const [mine, theirs] = [state.totals[seat], state.totals[otherSeat(seat)]];
  const turn = isPlayedHere(match, state.toMove) ? 'yours' : 'theirs';
  return {
    summary: { score: `${mine} – ${theirs}`, turn, opponent, friendName },
    outcome: endingOf(state.position) && {
      result: resultOf(state, seat),
      category: categoryOf(match),
      figure: mine,
    },
  };
}

export const duelGame = defineTurnGame({
  game: 'duel',
  version: 1,
  schema: matchSchema,
  rules: duelRules,
  progress,
});
