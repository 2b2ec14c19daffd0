import { turnGame } from '@/core/lib/turns';
import { recordSchema, type PracticeRecord } from './rules/record';
import {
  answersOf,
  isDone,
  roundRules,
  turnOf,
  type Refusal,
  type RoundState,
} from '@/core/questions/round';

export const practiceGame = turnGame<PracticeRecord, RoundState, Refusal>({
  id: 'practice',
  version: 2,
  schema: recordSchema,
  ...roundRules,
  hasBegun: ({ record }) => record.moves.length > 0,
  outcome: ({ state }) =>
    turnOf(state)
      ? null
      : {
          result: 'won',
          category: state.isTest ? 'test' : 'round',
          figure: state.words.filter(({ word, misses }) => misses === 0 && !word.isWithdrawn)
            .length,
        },
  summary: ({ record, state }) => ({
    name: record.list.name,
    done: state.words.filter(isDone).length,
    words: state.words.length,
    ...(record.day !== undefined && { list: record.list.id, day: record.day }),
    ...(record.test && { testOf: record.list.id }),
  }),
  answers: ({ state }) => answersOf(state, 'practice'),
});
