import type { Outcome, Played } from '@/core/lib/game';
import { turnGame } from '@/core/lib/turns';
import { endingOf } from './rules/ending';
import { judge, type Refusal } from './rules/judge';
import { isLevel, matchSchema, type Match } from './rules/match';
import type { Move } from './rules/record';
import {
  duelRules,
  leaderOf,
  otherSeat,
  wordsPlayed,
  type DuelState,
  type Seat,
} from './rules/turns';

type Duel = Played<Match, DuelState>;

function resultOf({ record, state }: Duel): Outcome['result'] {
  const leader = leaderOf(state);
  if (leader === null) return 'drawn';
  return leader === record.seat ? 'won' : 'lost';
}

function categoryOf({ isPractice, dictionary, opponent }: Match): string {
  if (isPractice) return 'practice';
  return dictionary && isLevel(opponent) ? 'open' : opponent;
}

function turnOf({ isUnsent, opponent, seat }: Match, toMove: Seat): string {
  if (isUnsent) return 'unsent';
  if (opponent === 'person') return toMove === seat ? 'blue' : 'red';
  return toMove === seat ? 'yours' : 'theirs';
}

/** In open play the record takes in the words that a move forms, so it replays with no dictionary. */
function admitWords(duel: Duel, move: Move): Duel {
  const { record, state } = duel;
  if (!record.dictionary || move === 'pass') return duel;
  const played = wordsPlayed(state);
  const verdict = judge(state.position, move, (word) => !played.includes(word));
  const formed = verdict.ok ? verdict.value.words.map(({ word }) => word) : [];
  const wordsLeft = new Set([...state.position.wordsLeft, ...formed]);
  return {
    record: { ...record, words: [...new Set([...record.words, ...formed])] },
    state: { ...state, position: { ...state.position, wordsLeft } },
  };
}

export const duelGame = turnGame<Match, DuelState, Refusal>({
  id: 'duel',
  version: 1,
  schema: matchSchema,
  ...duelRules,
  beforeMove(duel, move) {
    const { record, state } = admitWords(duel, move);
    return { record: record.opponent === 'friend' ? { ...record, isUnsent: true } : record, state };
  },

  // The computer's opening move is no loss to the player.
  hasBegun: ({ record }) => record.moves.length > (isLevel(record.opponent) ? record.seat : 0),
  outcome: (duel) =>
    endingOf(duel.state.position) && {
      result: resultOf(duel),
      category: categoryOf(duel.record),
      figure: duel.state.totals[duel.record.seat],
    },
  staysOpen: ({ record }) => record.isUnsent === true,
  summary({ record, state: { totals, toMove } }) {
    const { seat, opponent, friendName = '' } = record;
    const score = `${totals[seat]} – ${totals[otherSeat(seat)]}`;
    return { score, turn: turnOf(record, toMove), opponent, friendName };
  },
});
