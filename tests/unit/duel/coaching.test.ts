import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defend, mistakePuzzle } from '@/games/duel/ai/coach/puzzle';
import { legalMoves } from '@/games/duel/ai/legalMoves';
import { cellsOpenTo } from '@/games/duel/rules/fitting';
import { cellsUnder } from '@/games/duel/rules/grid';
import { attemptAt, startOf, tally } from '@/games/duel/rules/puzzle';
import { duelRules, lastStateOf } from '@/games/duel/rules/turns';
import { guideGame } from '@/games/duel/screens/game/guideGame';
import { reference, smallPositions } from './ai/games';

test('the cells marked for a word are the empty ones under its legal moves', () => {
  fc.assert(
    fc.property(smallPositions, (position) => {
      const moves = legalMoves(position);
      for (const word of position.wordsLeft) {
        const under = moves.flatMap((move) =>
          move.word === word ? cellsUnder(position.size, move) : [],
        );
        expect(cellsOpenTo(position, word)).toEqual(
          new Set(under.filter((cell) => !position.letters[cell])),
        );
      }
    }),
    { numRuns: 40 },
  );
});

test.each(['el', 'en'])('the guide’s game in %s earns what its captions say', (language) => {
  const { turns } = lastStateOf(guideGame(language));
  expect(turns.map(({ scoring }) => scoring.points)).toEqual([8, 7, 8, 4, 11]);
});

test('a proven mistake makes a puzzle that it loses and the best move wins', () => {
  const puzzle = mistakePuzzle(reference.game, 8);
  function attemptsAfter(first) {
    const attempts = [];
    let state = startOf(puzzle);
    for (let move = first; move; move = defend(state.position)) {
      state = duelRules.apply(state, move).value;
      attempts.push(attemptAt(puzzle, state));
    }
    return attempts.filter(Boolean);
  }
  expect(attemptsAfter(puzzle.mistake)).toEqual(['wrong']);
  expect(attemptsAfter(puzzle.solution)).toEqual(['right']);
});

test('the best move, and a move that was never made, give no puzzle', () => {
  expect(mistakePuzzle(reference.game, 16)).toBeNull();
  expect(mistakePuzzle(reference.game, 17)).toBeNull();
});

test('seeing the answer is counted, and nothing is once the puzzle is solved', () => {
  expect(tally(['wrong', 'shown', 'right', 'wrong'])).toEqual({
    failures: 1,
    sawAnswer: true,
    isSolved: true,
  });
});
