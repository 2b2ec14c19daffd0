import type { Outcome } from '@/play/savedGame';
import { defineTurnGame } from '@/play/turnGame';
import { hangmanRules, isOver, type HangmanState } from '../rules/game';
import { winnerOf } from '../rules/match';
import { recordSchema, type HangmanRecord } from '../rules/record';

function hasPlayerWon(state: HangmanState, record: HangmanRecord): boolean {
  if (record.mode === 'pair') return winnerOf(record.match, state) === 0;
  return state.status === (record.mode === 'solo' ? 'solved' : 'hanged');
}

const outcomeOf = (state: HangmanState, record: HangmanRecord): Outcome => ({
  result: hasPlayerWon(state, record) ? 'won' : 'lost',
  category: record.mode,
  figure: state.misses,
});

export const hangmanGame = defineTurnGame({
  game: 'hangman',
  version: 1,
  schema: recordSchema,
  rules: hangmanRules,
  progress: (state, record) => ({
    summary: { shown: state.cells.map((cell) => cell ?? '*').join(''), misses: state.misses },
    outcome: isOver(state) ? outcomeOf(state, record) : null,
  }),
});
