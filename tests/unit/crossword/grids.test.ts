import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeCrossword, startersOf } from '@/core/puzzles/crossword';
import { joinWords } from '@/core/puzzles/generator';
import { gridWordOf, lengthsText } from '@/core/puzzles/gridWord';
import { extentOf, lettersOf, numbered, rowsOf } from '@/core/puzzles/layout';
import { sum } from '@/core/lib/numbers';
import { sample, seededRandom } from '@/core/lib/random';
import { capitals } from '@/core/words/capitals';
import { inspect, THEMES } from './support';

const HASTY = { effort: 0.02 };
const wordsOver = (letters, maxLength) =>
  fc.array(fc.string({ unit: fc.constantFrom(...letters), minLength: 2, maxLength }), {
    minLength: 1,
    maxLength: 20,
    size: 'max',
  });
/** Few letters make words that clash, overlap and lie inside each other. */
const anyWords = fc.oneof(wordsOver('AB', 5), wordsOver('ΑΒΓΔΕ', 8), wordsOver('ETAONΩΨ', 12));
const asWords = (spellings, language = 'en') =>
  spellings.map((spelling) => gridWordOf({ spelling }, language));

describe('the generator', () => {
  test('makes one piece, in which every run is one of its words, once', () => {
    fc.assert(
      fc.property(anyWords, fc.integer(), (words, seed) => {
        const placed = joinWords(words, seed, HASTY);
        const { runs, pieces } = inspect(rowsOf(placed));
        expect(pieces).toBe(1);
        expect(runs).toEqual(placed.map(({ word }) => word).sort());
        expect(runs).toEqual([...new Set(words)].filter((word) => runs.includes(word)).sort());
      }),
      { numRuns: 300 },
    );
  });

  test('keeps within a limit', () => {
    const side = fc.integer({ min: 2, max: 10 });
    fc.assert(
      fc.property(anyWords, side, side, (words, rows, cols) => {
        const extent = extentOf(joinWords(words, 1, { ...HASTY, most: { rows, cols } }));
        expect(extent.rows).toBeLessThanOrEqual(rows);
        expect(extent.cols).toBeLessThanOrEqual(cols);
      }),
    );
  });

  test('names every word that it does not join', () => {
    fc.assert(
      fc.property(wordsOver('ABCDEFGHIJKL', 4), (spellings) => {
        const { words, leftOut } = makeCrossword(asWords(spellings), 1);
        expect([...words, ...leftOut].map(({ word }) => word).sort()).toEqual(spellings.toSorted());
      }),
      { numRuns: 6 },
    );
  });

  test('joins 15 words of any theme into a tight, well-knit grid', () => {
    const grids = THEMES.map(({ entries, language }, seed) => {
      const words = sample(seededRandom(seed), entries, 15).map(
        (e) => gridWordOf(e, language).word,
      );
      return inspect(rowsOf(joinWords(words, seed, { effort: 0.3 })));
    });
    const mean = (name) => sum(grids.map((grid) => grid[name])) / grids.length;
    expect(grids.map(({ runs }) => runs.length)).toEqual(THEMES.map(() => 15));
    expect(mean('cells')).toBeLessThan(165);
    expect(mean('crossings')).toBeGreaterThan(15.5);
  });

  test('gives one grid for one seed, and another for another', () => {
    const words = THEMES[0].entries.slice(0, 10).map((entry) => gridWordOf(entry, 'el').word);
    expect(joinWords(words, 7, HASTY)).toEqual(joinWords(words, 7, HASTY));
    expect(joinWords(words, 8, HASTY)).not.toEqual(joinWords(words, 7, HASTY));
  });

  test.each([
    [['cat'], ['CAT'], []],
    [['zzzzzzzzzz', 'tea', 'eat'], ['EAT', 'TEA'], ['zzzzzzzzzz']],
    [
      ['πότε', 'ποτέ', 'τώρα', 'cat'],
      ['ΠΟΤΕ', 'ΤΩΡΑ'],
      ['ποτέ', 'cat'],
    ],
    [['ab'.repeat(20), 'bee'], ['AB'.repeat(20), 'BEE'], []],
  ])('of %j joins %j', (spellings, joined, named) => {
    const { words, leftOut } = makeCrossword(asWords(spellings), 1);
    expect(inspect(rowsOf(words)).runs).toEqual(joined);
    expect(leftOut.map(({ spelling }) => spelling)).toEqual(named);
  });
});

test('words are numbered along the rows, and two that start together share a number', () => {
  const words = numbered([
    { word: 'TOP', row: 0, col: 2, dir: 'down' },
    { word: 'PUP', row: 2, col: 0, dir: 'across' },
    { word: 'CUP', row: 0, col: 0, dir: 'down' },
    { word: 'CAT', row: 0, col: 0, dir: 'across' },
  ]);
  expect(words.map(({ number, word }) => number + word)).toEqual(['1CAT', '3PUP', '1CUP', '2TOP']);
});

test('a fill-in’s starters leave it one solution', () => {
  function solutions(slots, words, known) {
    if (slots.length === 0) return 1;
    return words.reduce((count, word) => {
      if (word.length !== slots[0].word.length) return count;
      const letters = lettersOf({ ...slots[0], word });
      const clashes = letters.some((a) =>
        known.some((b) => a.row === b.row && a.col === b.col && a.letter !== b.letter),
      );
      const others = words.filter((other) => other !== word);
      return clashes ? count : count + solutions(slots.slice(1), others, [...known, ...letters]);
    }, 0);
  }
  fc.assert(
    fc.property(wordsOver('ABC', 4), (given) => {
      const placed = joinWords(given, 1, HASTY);
      expect(
        solutions(
          placed,
          placed.map(({ word }) => word),
          startersOf(placed),
        ),
      ).toBe(1);
    }),
  );
  expect(startersOf(joinWords(['CAT', 'TIGER', 'GOAT'], 1, HASTY))).toEqual([]);
});

describe('an entry in a grid', () => {
  test.each([
    ['ice cream', 'en', 'ICECREAM', '(3, 5)'],
    ['die Straße, -n', 'de', 'STRASSE', '(7)'],
    ['aujourd’hui', 'fr', 'AUJOURDHUI', '(10)'],
    ['arc-en-ciel', 'fr', 'ARCENCIEL', '(3, 2, 4)'],
    ['ο Άγιος Βασίλης', 'el', 'ΟΑΓΙΟΣΒΑΣΙΛΗΣ', '(1, 5, 7)'],
  ])('%s', (spelling, language, word, lengths) => {
    const made = gridWordOf({ spelling }, language);
    expect([made.word, lengthsText(made)]).toEqual([word, lengths]);
  });

  test('is never shown by its clue', () => {
    const text = (minLength) => fc.string({ unit: fc.constantFrom(...'aáAbß'), minLength });
    fc.assert(
      fc.property(text(4), text(0), text(0), (spelling, before, after) => {
        const { word, clue } = gridWordOf(
          { spelling, clue: `${before}${spelling}${after} x` },
          'de',
        );
        expect(capitals(clue)).not.toContain(word);
      }),
    );
  });
});
