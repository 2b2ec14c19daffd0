import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { fromVersion1 } from '@/app/migrations/version1';
import { nextEntry, startOver, studyOf } from '@/games/hangman/rules/study';
import { range } from '@/core/lib/numbers';
import { seededRandom } from '@/core/lib/random';
import { subjectOf } from '@/core/memory/wordAnswer';
import stored from '../../fixtures/hangman/study-v1.json';

vi.mock('@/kit/lists/library', () => ({ loadPackedList: () => ({ ok: false, error: 'missing' }) }));

const listOf = (...spellings) => ({
  language: 'el',
  entries: spellings.map((spelling) => ({ spelling })),
});
const numbered = (size) => listOf(...range(size).map((index) => `word ${index}`));
const answer = (spelling, result, step = 'guess') => ({
  subject: subjectOf(spelling, 'el'),
  step,
  result,
});
const next = (list, log, random = seededRandom(1)) =>
  nextEntry(studyOf(list, log), [], random)?.spelling;

function dealt(list, rounds, seed, isMissed = () => false) {
  const random = seededRandom(seed);
  const log = [];
  return range(rounds).map((round) => {
    if (!next(list, log)) log.push(startOver('list'));
    const spelling = next(list, log, random);
    log.push(answer(spelling, isMissed(round) ? 'wrong' : 'right'));
    return spelling;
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

test('a word that is due comes before the others, once', () => {
  const list = numbered(30);
  const due = [list.entries[7]];
  const nextAfter = (log) => nextEntry(studyOf(list, log), due, seededRandom(1));
  expect(nextAfter([])).toBe(due[0]);
  expect(nextAfter([answer('word 7', 'right')])).not.toBe(due[0]);
});

test('a finished list stays finished until it is started over', () => {
  const log = [answer('γάτα', 'right')];
  expect(next(listOf('γάτα'), log)).toBeUndefined();
  expect(next(listOf('γάτα'), [...log, startOver('list')])).toBe('γάτα');
});

test('a word that was found and then misspelt is owed', () => {
  const log = [answer('γάτα', 'right'), answer('γάτα', 'wrong', 'write')];
  expect(next(listOf('γάτα'), log)).toBe('γάτα');
});

test('progress of version 1 opens, and outlives an edit of its list', async () => {
  const preferences = { 'hangman.studies': { list: stored } };
  const { events } = (await fromVersion1({ games: [], preferences }, 'first')).value;
  const log = events.toSorted((a, b) => a.time - b.time);
  expect(next(listOf('γάτα', 'λύκος', 'αλεπού', 'λαγός'), log)).toBe('λύκος');
  const edited = listOf('γάτα', 'αλεπού', 'λαγός');
  expect([next(edited, log), studyOf(edited, log).found.length]).toEqual(['λαγός', 1]);
});
