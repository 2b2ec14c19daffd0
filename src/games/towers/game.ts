import type { Game } from '@/lib/game';
import { recordSchema, replayed, type Options, type TowersRecord } from './rules/record';
import { clockText, secondsLeft, secondsPlayed, type World } from './rules/world';

export type Category = `${Options['mode']}-${Options['level']}`;

export const categoryOf = ({ mode, level }: Options): Category => `${mode}-${level}`;

export const towersGame: Game<TowersRecord, World> = {
  id: 'towers',
  version: 1,
  schema: recordSchema,
  stateOf: replayed,
  hasBegun: ({ record }) => record.spawns.length > 0,
  outcome: ({ record, state }) =>
    state.ending && {
      result: state.ending.result,
      category: categoryOf(record),
      figure: secondsPlayed(state),
    },
  summary: ({ state }) => ({ clock: clockText(secondsLeft(state)) }),
};
