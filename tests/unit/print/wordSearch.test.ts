import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hideWords } from '@/core/puzzles/wordSearch';
import { joinWords } from '@/core/puzzles/generator';
import { extentOf, rowsOf } from '@/core/puzzles/layout';
import { range } from '@/core/lib/numbers';

const MOST = { rows: 20, cols: 23 };
const PLAIN = { diagonals: false, backwards: false };

/** Every place where a word can be read, in any of the eight directions. */
function readings({ rows, cols, letters }, word) {
  const found = new Map();
  for (const start of range(rows * cols))
    for (const way of range(9).filter((each) => each !== 4)) {
      const [down, right] = [Math.floor(way / 3) - 1, (way % 3) - 1];
      const cells = [...word].map((_, at) => {
        const col = (start % cols) + at * right;
        return col < 0 || col >= cols ? -1 : start + at * (down * cols + right);
      });
      if (cells.every((cell, at) => letters[cell] === word[at]))
        found.set(String(cells.toSorted()), { cells, down, right });
    }
  return [...found.values()];
}

const wordsOver = (letters) =>
  fc.uniqueArray(fc.string({ unit: fc.constantFrom(...letters), minLength: 2, maxLength: 7 }), {
    minLength: 1,
    maxLength: 6,
  });

test('each word has one place of its own, runs a permitted way, and is not spelt again by chance', () => {
  const words = fc.oneof(wordsOver('ABC'), wordsOver('ΑΕΟΣΤΝΡ'));
  const ways = fc.record({ diagonals: fc.boolean(), backwards: fc.boolean() });
  fc.assert(
    fc.property(words, ways, fc.integer(), (given, { diagonals, backwards }, seed) => {
      const search = hideWords(given, seed, { diagonals, backwards }, MOST);
      expect(search.hidden.map(({ word }) => word).sort()).toEqual(given.toSorted());
      expect(search.letters).not.toContain('');
      for (const { word, cells } of search.hidden) {
        const others = search.hidden.filter((other) => other.word !== word);
        const own = readings(search, word).filter(
          (read) => !others.some((other) => read.cells.every((cell) => other.cells.includes(cell))),
        );
        expect(own.map((read) => read.cells.toSorted())).toEqual([cells.toSorted()]);
        const step = cells[1] - cells[0];
        const forwards = [1, search.cols, ...(diagonals ? [search.cols + 1, 1 - search.cols] : [])];
        expect([...forwards, ...(backwards ? forwards.map((each) => -each) : [])]).toContain(step);
      }
    }),
    { numRuns: 60 },
  );
});

test('a word inside another is there twice, and the filler is in the words’ own letters', () => {
  const search = hideWords(['ΝΕΡΟ', 'ΝΕΡΟΧΥΤΗΣ'], 1, PLAIN, MOST);
  expect(readings(search, 'ΝΕΡΟ')).toHaveLength(2);
  expect(new Set(search.letters)).toEqual(new Set('ΝΕΡΟΧΥΤΗΣ'));
});

test.each([
  [
    ['SISTER', 'THIS', 'HATS', 'TASTE', 'EXTRA'],
    ['ASS', 'SHIT', 'TIT', 'SEX'],
  ],
  [
    ['ΤΑΞΕΙΣ', 'ΣΑΚΑΚΙΑ', 'ΣΤΕΚΑ', 'ΕΞΙ'],
    ['ΣΕΞ', 'ΣΚΑΤΑ', 'ΤΙΤ'],
  ],
])('the filler of %s spells nothing rude', (words, rude) => {
  for (const seed of range(20)) {
    const search = hideWords(words, seed, PLAIN, MOST);
    expect(rude.filter((word) => readings(search, word).length > 0)).toEqual([]);
  }
});

test('a crossword spells nothing rude along a diagonal, and loses no word for it', () => {
  const words = ['SEAS', 'SALSA', 'OASIS', 'SALTS', 'ATLAS', 'STATS', 'SISAL', 'TESTS', 'ASKS'];
  for (const seed of range(40)) {
    const placed = joinWords(words, seed, { effort: 0.02 });
    const grid = { ...extentOf(placed), letters: [...rowsOf(placed).join('')] };
    expect([placed.length, readings(grid, 'ASS'), readings(grid, 'TIT')]).toEqual([9, [], []]);
  }
});
