import { expect, test } from 'vitest';
import { makeSheet } from '@/core/sheets/makeSheet';
import { mayCarryCode, SHEET_KINDS } from '@/core/sheets/sheet';
import { THEMES } from '../crossword/support';

const sheetOf = (kind, entries, language = 'en', seed = 1) =>
  makeSheet({ kind, entries, language, seed, diagonals: false, backwards: false });
const listOf = (...lines) =>
  lines.map((line) => line.split('=')).map(([spelling, clue]) => ({ spelling, clue }));
const whole = ({ text, gap }) => (gap ? text + gap.hidden + gap.after : text);
const wordsOn = ({ body }) =>
  body.rows?.map(({ cells }) => whole(cells[0])) ?? body.words.map((word) => word.spelling ?? word);
const keyOf = ({ pages }) => pages.filter(({ isKey }) => isKey).flatMap(wordsOn);

test.each(SHEET_KINDS)(
  '%s: a long list goes on to further pages, and the key has each word once',
  (kind) => {
    const { entries, language } = THEMES[0];
    const sheet = sheetOf(kind, entries, language);
    expect(sheet.pages[0].parts).toBeGreaterThan(1);
    expect(sheet.omissions).toEqual([]);
    expect(keyOf(sheet).sort()).toEqual(entries.map(({ spelling }) => spelling).sort());
  },
);

test.each(SHEET_KINDS)('%s: no word of an awkward list is left out unsaid', (kind) => {
  const entries = listOf(
    'tea=τσάι',
    'eat=τρώω',
    'zoo=κήπος',
    'table',
    `${'ta'.repeat(20)}=μακρύ`,
    'γάτα=cat',
  );
  for (const some of [entries, entries.slice(0, 1), []]) {
    const sheet = sheetOf(kind, some);
    const said = [...keyOf(sheet), ...sheet.omissions.flatMap(({ spellings }) => spellings)];
    expect(said.sort()).toEqual(some.map(({ spelling }) => spelling).sort());
  }
});

test('a crossword says why it lacks each word', () => {
  const entries = listOf('tea=τσάι', 'eat=τρώω', 'zoo=κήπος', 'table', `${'ta'.repeat(20)}=μακρύ`);
  expect(sheetOf('crossword', entries).omissions).toEqual([
    { reason: 'noPlace', spellings: ['zoo'] },
    { reason: 'noClue', spellings: ['table'] },
    { reason: 'tooLong', spellings: ['ta'.repeat(20)] },
  ]);
});

test('a test’s two orders differ on every line, and its key follows both', () => {
  const { pages } = sheetOf('test', listOf('one=1', 'two=2', 'six=6', 'ten=10'));
  const [a, b, key] = pages.map(({ body }) => body.rows.map(({ cells }) => cells));
  const answerTo = ([{ text }]) => ({ 1: 'one', 2: 'two', 6: 'six', 10: 'ten' })[text];
  expect(key.map((cells) => cells.map(whole))).toEqual(
    a.map((_, at) => [answerTo(a[at]), answerTo(b[at])]),
  );
  expect(key.filter(([first, second]) => first.text === second.text)).toEqual([]);
});

test('missing letters offers the right choice among others, and a clue does not give it away', () => {
  const [{ body }] = sheetOf('gaps', listOf('θάλασσα=Η θάλασσα είναι αλμυρή'), 'el').pages;
  const [word, choices] = body.rows[0].cells;
  expect(word).toMatchObject({ text: 'θάλα', gap: { hidden: 'σσ' }, note: 'Η ___ είναι αλμυρή' });
  expect(choices.text).toBe('σ / σσ');
});

test('a word with no hard place still loses a letter, which is among the choices', () => {
  const [word, choices] = sheetOf('gaps', listOf('Wurm'), 'de').pages[0].body.rows[0].cells;
  expect(whole(word)).toBe('Wurm');
  expect(new Set(choices.text.split(' / ')).size).toBe(3);
  expect(choices.text).toContain(word.gap.hidden);
});

test('a test with a dictated word has one order', () => {
  const { pages } = sheetOf('test', listOf('one=1', 'two=2', 'ten'));
  expect(pages.map(({ order, isKey }) => [order, isKey])).toEqual([
    [undefined, false],
    [undefined, true],
  ]);
  const dictated = pages[0].body.rows.findIndex(({ cells }) => cells[0].prompt === 'dictated');
  expect(wordsOn(pages[1])[dictated]).toBe('ten');
});

test('only a sheet that shows its words may carry their QR code', () => {
  const entries = listOf('tea=τσάι', 'eat=τρώω');
  const withCode = SHEET_KINDS.filter((kind) => sheetOf(kind, entries).pages.some(mayCarryCode));
  expect(withCode).toEqual(['search', 'list']);
});
