import type { Game } from '@/core/lib/game';
import { answersOf } from '@/core/questions/round';
import { answeredRound } from './rules/quiz';
import {
  RECORD_VERSION,
  recordSchema,
  replayed,
  type Level,
  type TowersRecord,
} from './rules/record';
import { stageNumber } from './rules/stages';
import { starsOf } from './rules/ending';
import { clockText, secondsLeft, secondsPlayed, type Mode, type World } from './rules/world';

export type Category = 'campaign' | 'spelling' | `${Mode}-${Level | 'pair'}`;

export function categoryOf({ mode, opponent }: TowersRecord): Category {
  if (opponent.type === 'stage') return 'campaign';
  if (opponent.type === 'spelling') return 'spelling';
  return `${mode}-${opponent.type === 'person' ? 'pair' : opponent.level}`;
}

export const towersGame: Game<TowersRecord, World> = {
  id: 'towers',
  version: RECORD_VERSION,
  schema: recordSchema,
  stateOf: replayed,
  hasBegun: ({ record }) => record.tick > 0 || !!record.quiz?.moves.length,
  outcome: ({ record, state }) =>
    state.ending && {
      result: state.ending.result,
      category: categoryOf(record),
      figure: secondsPlayed(state),
    },
  // Progress is read from `stage`, `list` and `stars`, so that no game need be played back for it.
  summary: ({ record: { opponent, quiz }, state }) => ({
    clock: clockText(secondsLeft(state)),
    ...(opponent.type === 'stage' && {
      stage: opponent.id,
      number: stageNumber(opponent.id),
      stars: starsOf(state),
    }),
    ...(quiz && { list: quiz.list.id, stars: starsOf(state) }),
  }),
  answers: ({ record: { quiz } }) => (quiz ? answersOf(answeredRound(quiz), 'towers') : []),
};
