import { expect, test } from 'vitest';
import { deal, PHONE_SIDE } from '@/games/crossword/ai/dealer';
import { crosswordGame } from '@/games/crossword/game';
import { validateRecord } from '@/core/lib/game';
import { range } from '@/core/lib/numbers';
import { subjectOf } from '@/core/memory/wordAnswer';
import { THEMES } from './support';

const dealt = (entries, more) =>
  deal(entries, { listId: 'a', language: 'en', seed: 1, due: [], met: [], ...more });
const listOf = (...lines) =>
  lines.map((line) => line.split('=')).map(([spelling, clue]) => ({ spelling, clue }));
const spellingsOf = ({ words }) => words.map(({ spelling }) => spelling);
const ENGLISH = THEMES.at(-8).entries;

test.each([THEMES[3], THEMES[8]])(
  'a theme in $language gives a series that fits a phone and has every word',
  ({ entries, language }) => {
    const met = [];
    for (const seed of range(6)) {
      const record = dealt(entries, { language, met, seed }).value;
      const longest = Math.max(...record.words.map(({ word }) => word.length));
      expect(validateRecord(crosswordGame, record).state.size).toBeLessThanOrEqual(
        Math.max(PHONE_SIDE, longest),
      );
      expect(record.words.length).toBeGreaterThanOrEqual(10);
      met.push(...spellingsOf(record).map((spelling) => subjectOf(spelling, language)));
    }
    expect(new Set(met).size).toBe(entries.length);
  },
);

test('due words come first, even those that a crossword has had', () => {
  const due = ['en/badger', 'en/beaver', 'en/bear'];
  expect(spellingsOf(dealt(ENGLISH, { due, met: due }).value)).toEqual(
    expect.arrayContaining(['badger', 'beaver', 'bear']),
  );
});

test('words with no clue are counted, and those that do not join are named', () => {
  const record = dealt(listOf('tea=τσάι', 'eat=τρώω', 'zoo=κήπος', 'table', 'taxi=taxi')).value;
  expect(record).toMatchObject({ isFillIn: false, unclued: 2, leftOut: ['zoo'] });
});

test('a list with next to no clues gives a fill-in of all its words', () => {
  const record = dealt(listOf('tea=τσάι', 'eat', 'table')).value;
  expect(record.isFillIn).toBe(true);
  expect(spellingsOf(record).sort()).toEqual(['eat', 'table', 'tea']);
});

test('so does a list that mostly lacks clues, and any list on request', () => {
  const clued = listOf('tea=τσάι', 'eat=τρώω');
  expect(dealt(clued).value.isFillIn).toBe(false);
  expect(dealt(clued, { wantsFillIn: true }).value.isFillIn).toBe(true);
  expect(dealt([...clued, ...listOf('table', 'late', 'ate')]).value.isFillIn).toBe(true);
});

test('one word, or words with nothing in common, give a reason', () => {
  expect(dealt(listOf('cat')).error).toBe('tooFew');
  expect(dealt(listOf('cat', 'dog', 'γάτα')).error).toBe('noCrossing');
});

test('an entry of 40 letters gets a grid that holds it', () => {
  const record = dealt(listOf('ta'.repeat(20), 'tea', 'cat')).value;
  expect(validateRecord(crosswordGame, record).state.size).toBe(40);
  expect(record.leftOut).toEqual([]);
});
