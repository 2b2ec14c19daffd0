import type { Answer } from '@/core/lib/answer';
import { turnGame } from '@/core/lib/turns';
import { wordAnswer } from '@/core/memory/wordAnswer';
import { mark } from '@/core/marking/marking';
import { conventionsOfRound } from './rules/conventions';
import { winnerOf } from './rules/match';
import { recordSchema, type HangmanRecord, type RecordOf } from './rules/record';
import { sourceOf } from './rules/study';
import { hangmanRules, isOver, type HangmanState } from './rules/turns';

function hasPlayerWon(record: HangmanRecord, state: HangmanState): boolean {
  if (record.mode === 'pair') return winnerOf(record.match, state) === 0;
  return state.status === (record.mode === 'solo' ? 'solved' : 'hanged');
}

function answersOf(record: RecordOf<'solo'>, { status }: HangmanState): Answer[] {
  const { listId, word, typed } = record;
  const conventions = conventionsOfRound(record);
  const answer = (step: string, isRight: boolean): Answer =>
    wordAnswer(word, conventions.language, {
      source: sourceOf(listId),
      step,
      result: isRight ? 'right' : 'wrong',
    });
  const guess = answer('guess', status === 'solved');
  if (typed === undefined) return [guess];
  return [guess, { ...answer('write', mark(typed, word.spelling, conventions).isRight), typed }];
}

export const hangmanGame = turnGame({
  id: 'hangman',
  version: 1,
  schema: recordSchema,
  ...hangmanRules,
  hasBegun: ({ record }) =>
    record.mode === 'pair'
      ? record.word !== null || record.match.score.some(Boolean)
      : record.moves.length > 0,
  outcome: ({ record, state }) =>
    isOver(state)
      ? {
          result: hasPlayerWon(record, state) ? 'won' : 'lost',
          category: record.mode,
          figure: state.misses,
        }
      : null,
  // The round is over, but the match and its score go on.
  staysOpen: ({ record }) => record.mode === 'pair',
  summary: ({ state }) => ({
    shown: state.cells.map((cell) => cell ?? '*').join(''),
    misses: state.misses,
  }),
  answers: ({ record, state }) =>
    record.mode === 'solo' && isOver(state) ? answersOf(record, state) : [],
});
