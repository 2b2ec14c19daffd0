import type { Answer } from '@/lib/answer';
import { turnGame } from '@/lib/turns';
import { USUAL_LANGUAGE } from '@/words/languages';
import { subjectOf } from '@/words/subject';
import { winnerOf } from './rules/match';
import { recordSchema, type HangmanRecord, type RecordOf } from './rules/record';
import { checkSpelling } from './rules/spelling';
import { sourceOf } from './rules/study';
import { hangmanRules, isOver, type HangmanState } from './rules/turns';

function hasPlayerWon(record: HangmanRecord, state: HangmanState): boolean {
  if (record.mode === 'pair') return winnerOf(record.match, state) === 0;
  return state.status === (record.mode === 'solo' ? 'solved' : 'hanged');
}

function answersOf(record: RecordOf<'solo'>, { status, alphabet }: HangmanState): Answer[] {
  const { listId, word, language = USUAL_LANGUAGE[alphabet], typed } = record;
  const asked = { source: sourceOf(listId), subject: subjectOf(word.spelling, language) };
  const guess: Answer = {
    ...asked,
    step: 'guess',
    result: status === 'solved' ? 'right' : 'wrong',
  };
  if (typed === undefined) return [guess];
  const result = checkSpelling(typed, word.spelling, language) === 'right' ? 'right' : 'wrong';
  return [guess, { ...asked, step: 'write', result, typed }];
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
