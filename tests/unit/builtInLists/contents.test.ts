import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { boardForm } from '@/core/words/boardForm';
import { SOURCES } from '../../../scripts/build/dictionarySources';

const ENDING = /(?:[ΑΕΗΟΥ]Σ|ΙΑ|ΙΟ|[ΑΗΙΟΩ]|ING|ER|[ESY])$/;

function stemOf(form) {
  const stem = form.replace(ENDING, '');
  return stem.length < 3 ? form : stem.slice(0, 5);
}

/** A short stem turns up inside other words by chance, so it counts only at their start. */
function givesAway({ word, clue }) {
  const form = boardForm(word);
  const stem = stemOf(form);
  return clue
    .match(/\p{L}+/gu)
    .map((spelling) => boardForm(spelling))
    .some(
      (part) =>
        (stem.length < 4 ? part.startsWith(stem) : part.includes(stem)) ||
        (part.length >= 4 && form.includes(part)),
    );
}

function repeated(words) {
  const seen = new Set();
  return words.filter((word) => seen.size === seen.add(boardForm(word)).size);
}

test.each([
  ['βάζο', 'Εκεί βάζουμε τα λουλούδια', true],
  ['λουλούδι', 'Αγριολούλουδο, για παράδειγμα', true],
  ['teacher', 'She teaches', true],
  ['homework', 'Work for the evening', true],
  ['ant', 'Smaller than an elephant', false],
])('whether %s is given away by “%s”', (word, clue, expected) => {
  expect(givesAway({ word, clue })).toBe(expected);
});

describe.each(['el', 'en'])('the built-in lists in %s', (language) => {
  const folder = `public/lists/${language}`;
  const read = (file) => readFileSync(`${folder}/${file}`, 'utf8').trimEnd();
  const themes = readdirSync(folder).filter((file) => !/^(everyday|classic)/.test(file));

  const dictionary = new Set(SOURCES[language].spellings());
  // As in any spelling checker, a common noun may take a capital: Μέδουσα.
  const misspelt = (words) =>
    words.filter((word) => !dictionary.has(word) && !dictionary.has(word.toLowerCase()));

  function expectSoundWords(words, atLeast) {
    expect(words.length).toBeGreaterThanOrEqual(atLeast);
    expect(words.filter((word) => !/^\p{L}{2,}$/u.test(word))).toEqual([]);
    expect(misspelt(words)).toEqual([]);
    expect(repeated(words)).toEqual([]);
  }

  test('the everyday list is long, sorted, rich in short words and free of names', () => {
    const words = read('everyday.txt').split('\n');
    expectSoundWords(words, 1500);
    expect(words).toEqual(words.toSorted(new Intl.Collator(language).compare));
    expect(words.filter((word) => word !== word.toLowerCase())).toEqual([]);
    expect(words.filter((word) => word.length <= 5).length).toBeGreaterThan(words.length / 2);
  });

  test('there are eight themes or more', () => {
    expect(themes.length).toBeGreaterThanOrEqual(8);
  });

  test.each(themes)('%s has sound words, each with a clue that keeps it secret', (file) => {
    const entries = read(file)
      .split('\n')
      .map((line) => ({ word: line.split('\t')[0], clue: line.split('\t')[1] ?? '' }));
    expectSoundWords(
      entries.map(({ word }) => word),
      50,
    );
    expect(entries.filter(({ clue }) => clue === '' || clue.length > 60)).toEqual([]);
    expect(entries.filter(givesAway)).toEqual([]);
  });
});
