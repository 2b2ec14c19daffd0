import type { Answer } from '@/core/lib/answer';
import { turnGame } from '@/core/lib/turns';
import { wordAnswer } from '@/core/memory/wordAnswer';
import { recordSchema } from './rules/record';
import { crosswordRules, isOver, solvedSlots, unaidedCount, type Verdict } from './rules/turns';

const RESULTS: Record<Verdict, Answer['result']> = {
  unaided: 'right',
  checked: 'shown',
  revealed: 'wrong',
};

export const sourceOf = (listId: string): string => `crossword/${listId}`;

export const crosswordGame = turnGame({
  id: 'crossword',
  version: 1,
  schema: recordSchema,
  ...crosswordRules,
  hasBegun: ({ record }) => record.moves.length > 0,
  outcome: ({ record, state }) =>
    isOver(state)
      ? {
          result: 'won',
          category: record.isFillIn ? 'fillIn' : 'clues',
          figure: unaidedCount(state),
        }
      : null,
  summary: ({ state }) => ({ solved: solvedSlots(state).length, words: state.slots.length }),
  answers: ({ record, state }) =>
    Array.from(state.verdicts, ([slot, verdict]) =>
      wordAnswer(slot, record.language, {
        game: 'crossword',
        list: record.listId,
        step: 'cross',
        result: RESULTS[verdict],
      }),
    ),
});
