import type { Answer } from '@/core/lib/answer';
import { turnGame } from '@/core/lib/turns';
import { wordAnswer } from '@/core/memory/wordAnswer';
import { answersOf, judge } from '@/core/questions/round';
import { winnerOf } from './rules/match';
import { recordSchema, type HangmanRecord, type RecordOf } from './rules/record';
import { askedWord } from './rules/study';
import { hangmanRules, isOver, type HangmanState } from './rules/turns';

function hasPlayerWon(record: HangmanRecord, state: HangmanState): boolean {
  if (record.mode === 'pair') return winnerOf(record.match, state) === 0;
  return state.status === (record.mode === 'solo' ? 'solved' : 'hanged');
}

function answersOfRound(record: RecordOf<'solo'>, { status }: HangmanState): Answer[] {
  const word = askedWord(record);
  const result = status === 'solved' ? 'right' : 'wrong';
  const guess = wordAnswer(word, word.conventions.language, {
    game: 'hangman',
    list: record.listId,
    step: 'guess',
    result,
  });
  const [question] = word.questions;
  if (record.typed === undefined || !question) return [guess];
  const turn = { word, question, mistake: null };
  const move = { ...judge(turn, [record.typed]), isSeen: true };
  return [guess, ...answersOf({ history: [{ ...turn, move }] }, 'hangman')];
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
    record.mode === 'solo' && isOver(state) ? answersOfRound(record, state) : [],
});
