import fc from 'fast-check';
import { expect, test } from 'vitest';
import { legalMoves } from '@/games/duel/ai/legalMoves';
import { endingOf } from '@/games/duel/rules/ending';
import { fitsSomewhere } from '@/games/duel/rules/fitting';
import { duelRules, historyOf, lastStateOf } from '@/games/duel/rules/turns';
import { reference, smallPositions } from './ai/games';

function expectTheEnginesWords(position) {
  const fitting = [...position.wordsLeft].filter((word) => fitsSomewhere(position, word));
  expect(new Set(fitting)).toEqual(new Set(legalMoves(position).map(({ word }) => word)));
}

test('the words that fit are those that the engine finds a move for', () => {
  for (const { position } of historyOf(reference.game)) expectTheEnginesWords(position);
  fc.assert(fc.property(smallPositions, expectTheEnginesWords));
});

test('nobody can pass once no word fits', () => {
  const end = lastStateOf(reference.game);
  expect(endingOf(end.position)).toBe('no-word-fits');
  expect(duelRules.apply(end, 'pass').error.reason).toBe('game-over');
});
