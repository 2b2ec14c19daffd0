import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packForLink, unpackFromLink } from '@/platform/linkPacking';
import { createAdmission } from '@/words/admission';
import { exportList } from '@/words/exportList';
import { MOST_BYTES } from '@/words/limits';
import { packEntries, unpackEntries } from '@/words/packedEntries';
import { tidyEntry, tidyName } from '@/words/tidy';
import { fixture, read } from './support';

const RUNS = Number(process.env.RUNS ?? 300);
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
    const admit = createAdmission();
    const entries = typed
      .map(([parts, clue]) => tidyEntry(parts.join(''), hasClues ? clue : ''))
      .filter(({ spelling }) => !admit(spelling));
    return { name, entries };
  })
  .filter(({ entries }) => entries.length > 0);

async function listOf(content) {
  const { value } = await read(content);
  return { name: value.title, entries: value.entries };
}

test('a list exported as a file comes back the same', async () => {
  await fc.assert(
    fc.asyncProperty(list, async ({ name, entries }) => {
      expect(await listOf(`\ufeff${exportList(name, entries).text}`)).toEqual({ name, entries });
      expect(unpackEntries(packEntries(entries))).toEqual(entries);
    }),
    { numRuns: RUNS },
  );
});

test('a list sent as a link comes back the same, and a link cut short is refused', async () => {
  await fc.assert(
    fc.asyncProperty(list, fc.nat(), async ({ name, entries }, cut) => {
      const packed = await packForLink(exportList(name, entries).text);
      expect(packed).toMatch(/^[\w-]+[a-z]$/);
      const { value } = await unpackFromLink(packed, MOST_BYTES);
      expect(await listOf(new Uint8Array(await value.arrayBuffer()))).toEqual({ name, entries });
      const short = await unpackFromLink(packed.slice(0, cut % packed.length), MOST_BYTES);
      expect(short.error).toBe('broken');
    }),
  );
});

test('a link that unpacks past the limit is refused', async () => {
  const packed = await packForLink(new Uint8Array(100_001));
  expect((await unpackFromLink(packed, 100_000)).error).toBe('tooLarge');
  expect((await unpackFromLink(packed, 100_001)).value.size).toBe(100_001);
});

test('no exported cell starts as a formula, whichever separator a spreadsheet expects', () => {
  fc.assert(
    fc.property(list, ({ name, entries }) => {
      const { text } = exportList(name, entries);
      expect(text.replace(/"(?:[^"]|"")*"/g, (cell) => cell.replaceAll(',', '.'))).not.toMatch(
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
  const soup = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 80, size: 'max' });
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(fc.uint8Array({ size: 'medium' }), mangled, soup),
      async (content) => {
        const { value, error } = await read(content);
        if (error) return;
        const admit = createAdmission();
        expect(value.entries.filter(({ spelling }) => admit(spelling))).toEqual([]);
        expect(unpackEntries(packEntries(value.entries))).toEqual(value.entries);
      },
    ),
    { numRuns: RUNS },
  );
});
