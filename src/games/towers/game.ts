import type { Game } from '@/core/lib/game';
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

export type Category = 'campaign' | `${Mode}-${Level | 'pair'}`;

export function categoryOf({ mode, opponent }: TowersRecord): Category {
  if (opponent.type === 'stage') return 'campaign';
  return `${mode}-${opponent.type === 'person' ? 'pair' : opponent.level}`;
}

export const towersGame: Game<TowersRecord, World> = {
  id: 'towers',
  version: RECORD_VERSION,
  schema: recordSchema,
  stateOf: replayed,
  hasBegun: ({ record }) => record.tick > 0,
  outcome: ({ record, state }) =>
    state.ending && {
      result: state.ending.result,
      category: categoryOf(record),
      figure: secondsPlayed(state),
    },
  // The campaign is read from `stage` and `stars`, so that no game need be played back for it.
  summary: ({ record: { opponent }, state }) => ({
    clock: clockText(secondsLeft(state)),
    ...(opponent.type === 'stage' && {
      stage: opponent.id,
      number: stageNumber(opponent.id),
      stars: starsOf(state),
    }),
  }),
};
