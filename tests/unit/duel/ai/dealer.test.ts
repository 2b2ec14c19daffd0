import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { adviseSetUp, deal } from '@/games/duel/ai/dealer';
import { checkSetUp, recordFields } from '@/games/duel/rules/record';
import { range, sum } from '@/core/lib/numbers';
import { everyday, gameLengths, longWords, reference } from './games';

const greek = everyday('el');
const english = everyday('en');
const dealOf = (request) =>
  deal({ size: 11, count: 'all', freeOpening: false, seed: 1, ...request });
const wordsOf = (request) => dealOf(request).value.record.words;

test.each([5, 11, 21])(
  'a deal for a board of %i is a valid record that its seed repeats',
  (size) => {
    const request = { spellings: greek, size, count: 48 };
    const { record } = dealOf(request).value;
    expect(v.parse(v.pipe(v.object(recordFields), checkSetUp()), record)).toEqual(record);
    expect(record.words).toHaveLength(48);
    expect(record.words).toContain(record.opening);
    expect(record.words.filter((word) => word.length > size)).toEqual([]);
    expect(dealOf(request).value.record).toEqual(record);
    expect(wordsOf({ ...request, seed: 2 })).not.toEqual(record.words);
  },
);

test('a free opening draws no word', () => {
  expect(dealOf({ spellings: greek, freeOpening: true }).value.record).not.toHaveProperty(
    'opening',
  );
});

test('each board form is dealt once, in one alphabet, and the rest is counted by cause', () => {
  const spellings = ['πότε', 'ποτέ', 'ώρα', 'ω', 'θάλασσα', 'καλή χρονιά', 'ice-cream', 'taxi'];
  const { record, leftOut } = dealOf({ spellings, size: 5 }).value;
  expect(record.words).toEqual(['ΠΟΤΕ', 'ΩΡΑ']);
  expect(leftOut).toEqual({ tooShort: 1, tooLong: 1, phrases: 2, otherAlphabet: 1 });
});

test('a list of which nothing fits is refused, top-up or not', () => {
  for (const spellings of [[], ['θάλασσα', 'καλή χρονιά']]) {
    expect(dealOf({ spellings, size: 5, topUp: greek }).error).toBe('no-word-fits');
  }
});

test('the whole list is played up to 256 words, and a count stays within 16 to 256', () => {
  const fitting = wordsOf({ spellings: english, count: 1000 });
  expect(fitting).toHaveLength(256);
  expect(wordsOf({ spellings: fitting })).toEqual(fitting);
  expect(wordsOf({ spellings: [...fitting, 'zzz'] })).toHaveLength(32);
  expect(wordsOf({ spellings: fitting, count: 1 })).toHaveLength(16);
});

describe('a top-up', () => {
  test('adds short words to all of the list’s own, one of which opens', () => {
    const { record, ownWords } = dealOf({ spellings: longWords, topUp: greek }).value;
    const added = record.words.filter((word) => !ownWords.includes(word));
    expect(ownWords).toEqual(wordsOf({ spellings: longWords }));
    expect(ownWords).toContain(record.opening);
    expect(added).toHaveLength(17);
    expect(added.filter((word) => word.length > 5)).toEqual([]);
  });

  test('adds no word twice, and none of another alphabet', () => {
    const request = { spellings: ['cat', 'dog'], topUp: ['γάτα', 'ώρα', 'Cat', 'sun'] };
    expect(wordsOf(request)).toEqual(['CAT', 'DOG', 'SUN']);
  });

  test('leaves a list alone that has short words enough', () => {
    const dealt = dealOf({ spellings: reference.game.words, topUp: greek }).value;
    expect(dealt.record.words).toHaveLength(32);
    expect(dealt.ownWords).toBeUndefined();
  });
});

test('long words are advised a larger board and a top-up; a balanced list neither', () => {
  const advice = { alphabet: 'greek', playable: 15, size: 13, topUp: true };
  expect(adviseSetUp(longWords)).toEqual(advice);
  expect(adviseSetUp(reference.game.words)).toMatchObject({ playable: 32, size: 11, topUp: false });
  expect(adviseSetUp(english)).toMatchObject({ alphabet: 'latin', size: 11, topUp: false });
  expect(adviseSetUp(['ice-cream'])).toMatchObject({ playable: 0, topUp: false });
});

test.each(range(2))('everyday deals last 13 moves, and 19 in 20 last 10 (list %i)', (index) => {
  const lengths = gameLengths({ spellings: [greek, english][index] }, 20);
  expect(sum(lengths) / 20).toBeGreaterThanOrEqual(13);
  expect(lengths.filter((length) => length < 10).length).toBeLessThanOrEqual(1);
});

test('a week’s long words, set up as advised, last 12 moves', () => {
  const { size } = adviseSetUp(longWords);
  const lengths = gameLengths({ spellings: longWords, count: 'all', size, topUp: greek }, 20);
  expect(sum(lengths) / 20).toBeGreaterThanOrEqual(12);
});

test('words that are due take up to half of a deal, and each word knows its spelling', () => {
  const spellings = everyday('el');
  const favoured = spellings.filter((word) => word.length === 7).slice(0, 40);
  const request = { spellings, favoured, size: 11, count: 32, freeOpening: false, seed: 1 };
  const { record, spellings: byWord } = deal(request).value;
  expect(Object.keys(byWord).sort()).toEqual(record.words);
  expect(record.words).toHaveLength(32);
  expect(Object.values(byWord)).toEqual(expect.arrayContaining(favoured.slice(0, 16)));
  expect(record.words.filter((word) => word.length <= 5).length).toBeGreaterThan(8);
});
