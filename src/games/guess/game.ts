import { turnGame } from '@/core/lib/turns';
import { recordSchema } from './rules/record';
import { guessRules, isOver } from './rules/turns';

export const guessGame = turnGame({
  id: 'guess',
  version: 1,
  schema: recordSchema,
  ...guessRules,
  hasBegun: ({ record }) => record.moves.length > 0,
  outcome({ record, state }) {
    if (!isOver(state)) return null;
    const figure = state.steps.length;
    if (record.secret === null) return { result: 'drawn', category: 'swapped', figure };
    return { result: state.status === 'found' ? 'won' : 'lost', category: record.level, figure };
  },
  summary: ({ record: { low, high, tries, moves } }) => ({ low, high, left: tries - moves.length }),
});
