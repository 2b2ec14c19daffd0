import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { countFound, deal, NEW_STUDY, studySchema, withFound } from '@/games/hangman/rules/study';
import { range } from '@/lib/numbers';
import { seededRandom } from '@/lib/random';
import stored from '../../fixtures/hangman/study-v1.json';

const listOf = (...spellings) => spellings.map((spelling) => ({ spelling }));
const numbered = (size) => listOf(...range(size).map((index) => `word ${index}`));

function dealt(entries, rounds, seed, isMissed = () => false) {
  const random = seededRandom(seed);
  let study = NEW_STUDY;
  return range(rounds).map((round) => {
    const next = deal(entries, study, random);
    study = isMissed(round) ? next.study : withFound(next.study, next.entry.spelling);
    return next.entry.spelling;
  });
}

test('no word repeats until the list is used up, nor at once when it starts over', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 30 }), fc.integer(), (size, seed) => {
      const words = dealt(numbered(size), 2 * size, seed);
      expect(new Set(words.slice(0, size)).size).toBe(size);
      expect(new Set(words.slice(size)).size).toBe(size);
      expect(words[size]).not.toBe(words[size - 1]);
    }),
  );
});

test('a missed word comes back after three others', () => {
  const words = dealt(numbered(10), 11, 1, (round) => round === 1);
  expect(words.lastIndexOf(words[1])).toBe(5);
  expect(new Set(words).size).toBe(10);
});

test('a missed word comes back sooner when no other is left', () => {
  const words = dealt(numbered(2), 3, 1, (round) => round === 0);
  expect(words[2]).toBe(words[0]);
});

test('a list of one word deals it again', () => {
  expect(dealt(listOf('γάτα'), 2, 1)).toEqual(['γάτα', 'γάτα']);
});

test('stored progress opens, and outlives an edit of its list', () => {
  const study = v.parse(studySchema, stored);
  const next = (entries) => deal(entries, study, seededRandom(1)).entry.spelling;
  expect(next(listOf('γάτα', 'λύκος', 'αλεπού', 'λαγός'))).toBe('λύκος');
  const edited = listOf('γάτα', 'αλεπού', 'λαγός');
  expect([next(edited), countFound(edited, study)]).toEqual(['λαγός', 1]);
});
