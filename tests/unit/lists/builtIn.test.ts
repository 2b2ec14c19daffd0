import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUILT_IN_LISTS } from '@/kit/lists/builtInLists';
import { packEntries } from '@/core/words/packedEntries';
import { read } from '../words/support';

test.each(BUILT_IN_LISTS)('$id is read whole', async ({ path }) => {
  const text = readFileSync(`public/${path}`, 'utf8');
  const { entries, skipped, doubts } = (await read(text)).value;
  expect(doubts).toEqual([]);
  expect(skipped).toEqual([]);
  expect(packEntries(entries)).toBe(text.trim());
});

const lines = (write) => (entries) => entries.map(write).join('\n');
const wrapped = (separator) => (entries) =>
  entries
    .map(({ spelling }) => spelling)
    .join(separator)
    .replace(/(.{1,60}) /g, '$1\n');

// Real words and real definitions, commas and all, at the lengths that teachers bring.
test.each([
  ['dashes', true, lines(({ spelling, clue }) => `${spelling} - ${clue}`)],
  [
    'numbers and colons',
    true,
    lines(({ spelling, clue }, at) => `${at + 1}. ${spelling}: ${clue}`),
  ],
  ['tabs', true, lines(({ spelling, clue }) => `${spelling}\t${clue}`)],
  ['commas and no quotes', true, lines(({ spelling, clue }) => `${spelling}, ${clue}`)],
  ['quoted clues first', true, lines(({ spelling, clue }) => `"${clue}";${spelling}`)],
  ['a word a line', false, lines(({ spelling }) => spelling)],
  ['wrapped commas', false, wrapped(', ')],
  ['wrapped spaces', false, wrapped(' ')],
])('every theme reads the same when retyped with %s', async (_shape, hasClues, retype) => {
  for (const { path } of BUILT_IN_LISTS.filter(({ kind }) => kind === 'theme')) {
    const { entries } = (await read(readFileSync(`public/${path}`))).value;
    for (const some of [entries.slice(0, 5), entries.slice(20, 32), entries]) {
      const expected = hasClues ? some : some.map(({ spelling }) => ({ spelling }));
      expect((await read(retype(some))).value.entries).toEqual(expected);
    }
  }
});
