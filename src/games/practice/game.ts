import { turnGame } from '@/core/lib/turns';
import { wordAnswer } from '@/core/memory/wordAnswer';
import { recordSchema } from './rules/record';
import { isDone, roundRules, turnOf, wordsMissed } from './rules/round';

export const practiceGame = turnGame({
  id: 'practice',
  version: 1,
  schema: recordSchema,
  ...roundRules,
  hasBegun: ({ record }) => record.moves.length > 0,
  outcome: ({ state }) =>
    turnOf(state)
      ? null
      : {
          result: 'won',
          category: state.isTest ? 'test' : 'round',
          figure: state.words.length - wordsMissed(state).length,
        },
  summary: ({ record, state }) => ({
    name: record.list.name,
    done: state.words.filter(isDone).length,
    words: state.words.length,
    ...(record.test && { testOf: record.list.id }),
  }),
  answers: ({ record: { list, conventions }, state }) =>
    state.given.map(({ word, ...answer }) =>
      wordAnswer(word, conventions.language, { ...answer, source: `practice/${list.id}` }),
    ),
});
