import type { Outcome } from '@/play/savedGame';
import { defineTurnGame } from '@/play/turnGame';
import { guessRules, isOver, type GuessState } from '../rules/game';
import { recordSchema, type GuessRecord } from '../rules/record';

function outcomeOf({ secret, status, steps }: GuessState, { level }: GuessRecord): Outcome {
  const figure = steps.length;
  if (secret === null) return { result: 'drawn', category: 'swapped', figure };
  return { result: status === 'found' ? 'won' : 'lost', category: level, figure };
}

export const guessGame = defineTurnGame({
  game: 'guess',
  version: 1,
  schema: recordSchema,
  rules: guessRules,
  progress: (state, record) => ({
    summary: { low: record.low, high: record.high, left: record.tries - state.steps.length },
    outcome: isOver(state) ? outcomeOf(state, record) : null,
  }),
});
