import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGuesser } from '@/games/hangman/ai/guesser';
import { LETTERS } from '@/core/words/alphabet';
import { commonestLetter, playAll } from './support';

const view = (shown, wrong = '') => ({
  cells: [...shown].map((cell) => (cell === '*' ? null : cell)),
  guesses: [...shown.replaceAll('*', ''), ...wrong].map((letter) => ({ letter })),
  misses: wrong.length,
});

test('counts only the words that fit: in board form, once each, and no phrase', () => {
  const guess = createGuesser(['πότε', 'ποτέ', 'το ποτό', 'ποτά', 'πο-τ', 'pots'], 'greek');
  expect(guess(view('****')).fitting).toBe(3);
  expect(guess(view('ΠΟΤ*', 'Α'))).toEqual({ letter: 'Ε', fitting: 1 });
});

test('never wins fewer words than asking for the commonest letter, and sometimes more', () => {
  const word = fc.string({ unit: fc.constantFrom(...LETTERS.latin), minLength: 3, maxLength: 3 });
  let gained = 0;
  fc.assert(
    fc.property(fc.uniqueArray(word, { minLength: 40, maxLength: 80 }), (words) => {
      const gain =
        playAll(words, 'latin', createGuesser(words, 'latin')).won -
        playAll(words, 'latin', commonestLetter(words, 'latin')).won;
      expect(gain).toBeGreaterThanOrEqual(0);
      gained += gain;
    }),
    { numRuns: 15 },
  );
  expect(gained).toBeGreaterThan(0);
});

test('with no word that fits, it goes by the letters beside the gap', () => {
  const guess = createGuesser(['queen', 'quick', 'quite', 'squad', 'equal', 'reset'], 'latin');
  expect(guess(view('Q*IZ'))).toEqual({ letter: 'U', fitting: 0 });
});

test('with no words at all, it starts from the commonest letter of the language', () => {
  expect(createGuesser([], 'greek')(view('*****')).letter).toBe('Α');
});

test('has no question once every letter is tried', () => {
  expect(createGuesser([], 'greek')(view(`${LETTERS.greek.slice(5)}*`, 'ΑΒΓΔΕ'))).toBeNull();
});
