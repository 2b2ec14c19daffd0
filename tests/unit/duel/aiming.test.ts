import fc from 'fast-check';
import { expect, test } from 'vitest';
import { legalMoves } from '@/games/duel/ai/legalMoves';
import { placementsThrough, wordsFormable } from '@/games/duel/rules/aiming';
import { historyOf } from '@/games/duel/rules/turns';
import { cellAt, cellsUnder } from '@/games/duel/rules/grid';
import { judge } from '@/games/duel/rules/judge';
import { guideGame } from '@/games/duel/screens/game/guideGame';
import cases from '../../fixtures/duel/cases.json';

const { game, points } = cases.reference;
const positions = historyOf(game).map(({ position }) => position);
const key = ({ word, row, col, dir }) => [word, row, col, dir].join();

test('a tap offers every legal placement through the cell, or else only refused ones on the board', () => {
  const taps = fc.tuple(fc.nat(16), fc.nat(), fc.nat(120));
  fc.assert(
    fc.property(taps, ([turn, choice, cell]) => {
      const position = positions[turn];
      const moves = legalMoves(position);
      const { word } = moves[choice % moves.length];
      const legal = moves.filter(
        (move) => move.word === word && cellsUnder(11, move).includes(cell),
      );
      const offered = placementsThrough(position, { word, cell });

      expect(offered.length).toBeGreaterThan(0);
      for (const placement of offered) {
        expect(cellsUnder(11, placement)).toContain(cell);
        expect(cellsUnder(11, placement)).not.toContain(null);
      }
      if (legal.length > 0) expect(offered.map(key).sort()).toEqual(legal.map(key).sort());
    }),
    { numRuns: 600 },
  );
});

test('a word that starts at the tapped cell comes first', () => {
  const [first] = placementsThrough(positions[0], { word: 'ΤΡΑΠΕΖΙ', cell: cellAt(11, 5, 2) });
  expect(first).toMatchObject({ row: 5, col: 2, dir: 'across' });
});

test('where nothing is legal, a placement that matches the letter beats one that clashes', () => {
  const [first] = placementsThrough(positions[2], {
    word: 'ΠΑΤΟΣ',
    cell: cellAt(11, 5, 3),
    dir: 'down',
  });
  expect(judge(positions[2], first).error).toMatchObject({ reason: 'bad-side-word' });
  expect(first).toMatchObject({ row: 3, col: 3 });
});

test('the words to look up include the side words', () => {
  expect(wordsFormable(positions[4], 'ΤΑΙΝΙΑ')).toEqual(expect.arrayContaining(['ΤΑΙΝΙΑ', 'ΑΣ']));
});

test('the guide plays the start of the reference game, and the same points in English', () => {
  expect(guideGame('el')).toMatchObject({ doubles: game.doubles, moves: game.moves.slice(0, 5) });
  for (const language of ['el', 'en']) {
    const { turns } = historyOf(guideGame(language)).at(-1);
    expect(turns.map(({ scoring }) => scoring.points)).toEqual(points.slice(0, 5));
  }
});
