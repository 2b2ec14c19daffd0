import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packForLink, unpackFromLink } from '@/platform/linkPacking';
import { Admission } from '@/core/words/admission';
import { exportList } from '@/core/words/exportList';
import { MOST_BYTES } from '@/core/words/limits';
import { packEntries, unpackEntries } from '@/core/words/packedEntries';
import { tidyEntry, tidyName } from '@/core/words/tidy';
import { fixture, read } from './support';

const RUNS = Number(process.env.RUNS ?? 300);
const LABEL = { language: 'el', origin: { identity: 'k3f9a1x7', edition: 62_000_000 } };
const stamp = { ...LABEL, isEdited: false };
const PIECES = [
  ...[
    'γάτα',
    'ο',
    'η',
    'Ά',
    'ς',
    'ή',
    'owl',
    'the',
    'a',
    'word',
    'clue',
    'λέξη',
    'é',
    '🐱',
    '7',
    '¶',
  ],
  ...[
    ' ',
    ' ',
    ',',
    ';',
    ':',
    ' - ',
    '-',
    '=',
    '+',
    '@',
    '#',
    '.',
    '/',
    '|',
    '(',
    ')',
    '[',
    '{',
    '"',
    "'",
  ],
  ...['\t', '\n', '\r', '<b>', '&nbsp;', '```', 'sep=', '\u0301', '\ufeff'],
];
const text = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 6 });
const word = fc.tuple(fc.constantFrom('γάτα', 'ο ', 'owl', 'word', 'a', ''), text);

/** Whatever the editor would let into a list. */
const list = fc
  .record({
    name: text.map(tidyName).filter(Boolean),
    typed: fc.array(fc.tuple(word, text), { minLength: 1, maxLength: 30, size: 'max' }),
    hasClues: fc.boolean(),
  })
  .map(({ name, typed, hasClues }) => {
    const admission = new Admission('el');
    for (const [parts, clue] of typed) {
      admission.admit(tidyEntry(parts.join(''), hasClues ? clue : ''));
    }
    return { name, entries: admission.entries };
  })
  .filter(({ entries }) => entries.length > 0);

async function listOf(content) {
  const { value } = await read(content);
  return { name: value.title, entries: value.entries, stamp: value.stamp };
}

test('a list exported as a file comes back the same', async () => {
  await fc.assert(
    fc.asyncProperty(list, async ({ name, entries }) => {
      expect(await listOf(`\ufeff${exportList({ name, ...LABEL }, entries).text}`)).toEqual({
        name,
        entries,
        stamp,
      });
      expect(unpackEntries(packEntries(entries))).toEqual(entries);
    }),
    { numRuns: RUNS },
  );
});

test('a list sent as a link comes back the same, and a link cut short is refused', async () => {
  await fc.assert(
    fc.asyncProperty(list, fc.nat(), async ({ name, entries }, cut) => {
      const packed = await packForLink(exportList({ name, ...LABEL }, entries).text);
      expect(packed).toMatch(/^[\w-]+[a-z]$/);
      const { value } = await unpackFromLink(packed, MOST_BYTES);
      expect(await listOf(value)).toEqual({
        name,
        entries,
        stamp,
      });
      const short = await unpackFromLink(packed.slice(0, cut % packed.length), MOST_BYTES);
      expect(short.error).toBe('broken');
    }),
  );
});

test('a link that unpacks past the limit is refused', async () => {
  const packed = await packForLink(new Uint8Array(100_001));
  expect((await unpackFromLink(packed, 100_000)).error).toBe('tooLarge');
  expect((await unpackFromLink(packed, 100_001)).value.length).toBe(100_001);
});

test('no exported cell starts as a formula, whichever separator a spreadsheet expects', () => {
  fc.assert(
    fc.property(list, ({ name, entries }) => {
      const { text } = exportList({ name, ...LABEL }, entries);
      expect(text.replace(/"(?:[^"]|"")*"/g, (cell) => cell.replace(/[,;]/g, '.'))).not.toMatch(
        /(?:^|[,;])"?[=+@-]/m,
      );
    }),
    { numRuns: RUNS },
  );
});

test('any bytes give entries that a list may hold, or a refusal', async () => {
  const mangled = fc
    .tuple(fc.constantFrom('workbook.xlsx', 'handout.docx', 'anki.txt'), fc.nat(), fc.nat(255))
    .map(([name, place, byte]) => {
      const bytes = Uint8Array.from(fixture(`cases/${name}`));
      return bytes.with(place % bytes.length, byte);
    });
  let listsRead = 0;
  const soup = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 80, size: 'max' });
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(fc.uint8Array({ size: 'medium' }), mangled, soup),
      async (content) => {
        const { value, error } = await read(content);
        if (error) return;
        if (value.entries.length > 0) listsRead++;
        const admission = new Admission(value.language);
        expect(value.entries.filter((entry) => admission.admit(entry))).toEqual([]);
        expect(unpackEntries(packEntries(value.entries))).toEqual(value.entries);
      },
    ),
    { numRuns: RUNS },
  );
  expect(listsRead).toBeGreaterThan(RUNS / 10);
});
