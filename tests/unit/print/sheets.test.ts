import { expect, test } from 'vitest';
import { makeSheet } from '@/core/sheets/makeSheet';
import { mayCarryCode, SHEET_KINDS } from '@/core/sheets/sheet';
import { THEMES } from '../crossword/support';

const sheetOf = (kind, entries, language = 'en', settings) =>
  makeSheet({ kind, entries, language, settings, seed: 1, diagonals: false, backwards: false });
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
  expect(a.map(answerTo)).toEqual(['one', 'two', 'six', 'ten']);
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

const rowsOf = ({ pages }) => pages[0].body.rows;
const textsOf = ({ cells }) => cells.map(({ text, isLine }) => (isLine ? `${text}_` : text));
const asked = (sheet) => rowsOf(sheet).map(textsOf).sort();

test.each(SHEET_KINDS)('%s: marking brackets are never printed', (kind) => {
  const sheet = sheetOf(kind, listOf('απλ[ώ]νω=spread', 'δηλ(ώνω)=state', 'λι[ώ]νω=melt'), 'el');
  expect(JSON.stringify(keyOf(sheet))).toContain('απλώνω');
  expect(JSON.stringify(sheet.pages)).not.toMatch(/\p{L}[[(]\p{L}/u);
});

test('a grid takes the longer words of a sentence, and names an entry with a number', () => {
  const sheet = sheetOf(
    'search',
    listOf('Όταν βρέχει, μένουμε στο σπίτι.', 'η 28η Οκτωβρίου'),
    'el',
  );
  expect(keyOf(sheet)).toEqual(['βρέχει', 'μένουμε', 'σπίτι']);
  expect(sheet.omissions).toEqual([{ reason: 'number', spellings: ['η 28η Οκτωβρίου'] }]);
});

test('missing letters aims at the ending that the words share, under the rule', () => {
  const rule = 'Τα ρήματα σε -ώνω γράφονται με ω';
  const sheet = sheetOf('gaps', listOf('απλώνω', 'διορθώνω', 'σκοτώνω'), 'el', { rule });
  expect(sheet.pages[0].body.rule).toBe(rule);
  expect(rowsOf(sheet).map(({ cells }) => cells[0].gap.hidden)).toEqual(['ώνω', 'ώνω', 'ώνω']);
});

test('missing letters takes one word of a sentence, and a marked one first', () => {
  const sheet = sheetOf(
    'gaps',
    listOf('Όταν βρέχ[ει], μένουμε μέσα.', 'Ο χειμώνας ήρθε νωρίς.'),
    'el',
  );
  expect(keyOf(sheet)).toEqual(['βρέχει', 'χειμώνας']);
  expect(rowsOf(sheet)[0].cells[0]).toMatchObject({
    gap: { hidden: 'ει' },
    note: 'Όταν ___, μένουμε μέσα.',
  });
});

test('a test has a line for each form, under its heading', () => {
  const formHeadings = ['Present', 'Past', 'Participle'];
  const verbs = listOf('go, went, gone=πηγαίνω', 'see, saw, seen');
  const sheet = sheetOf('test', verbs, 'en', { formHeadings });
  expect(sheet.pages[0].body.columns.slice(1).map(({ heading }) => heading)).toEqual(formHeadings);
  expect(asked(sheet)).toEqual([
    ['', 'see', '_', '_'],
    ['πηγαίνω', '_', '_', '_'],
  ]);
  const plain = sheetOf('test', verbs.slice(0, 1), 'en', { ignoresForms: true });
  expect([asked(plain), keyOf(plain)]).toEqual([[['πηγαίνω', '_']], ['go']]);
});

test('a test has sentences to complete, and first letters for a shared meaning', () => {
  const entries = listOf('big=μεγάλος', 'large=μεγάλος', 'eagle=An ___ flew by.');
  expect(asked(sheetOf('test', entries))).toEqual([
    ['An ___ flew by.', '_'],
    ['μεγάλος', 'b_'],
    ['μεγάλος', 'l_'],
  ]);
});

test('a test follows the list’s direction, and asks each entry one way', () => {
  const entries = listOf('cat=γάτα', 'dog=σκύλος');
  const meanings = sheetOf('test', entries, 'en', { direction: 'meaning' });
  expect(asked(meanings).map(([text]) => text)).toEqual(['cat', 'dog']);
  expect(keyOf(meanings).sort()).toEqual(['γάτα', 'σκύλος']);
  const both = rowsOf(sheetOf('test', entries, 'en', { direction: 'both' }));
  expect(both.map(({ cells }) => cells[0].prompt)).toEqual([undefined, 'meaning']);
});

test('a test says when an article is wanted', () => {
  const wants = (line, language) =>
    sheetOf('test', listOf(line), language).pages[0].body.wantsArticles;
  expect([wants('der Hund=σκύλος', 'de'), wants('the dog=σκύλος', 'en')]).toEqual([true, false]);
});

test('a test of 30 words is one page', () => {
  const entries = THEMES[0].entries
    .slice(0, 30)
    .map((entry, at) => ({ ...entry, clue: `clue ${at}` }));
  const { pages } = sheetOf('test', entries, THEMES[0].language);
  expect(pages.map(({ body }) => body.rows.length)).toEqual([30, 30, 30]);
});

test.each(['list', 'test'])('%s: a sentence has ruled lines to write it on', (kind) => {
  const sentence = 'Όταν βρέχει πολύ, μένουμε όλοι μαζί στο σπίτι και διαβάζουμε.';
  expect(rowsOf(sheetOf(kind, listOf(sentence), 'el'))).toMatchObject([{ ruledLines: 2 }]);
});
