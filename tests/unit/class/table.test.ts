import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { markPart, verdictOf } from '@/core/marking/marking';
import { scoreOf } from '@/core/marking/score';
import { keyOf } from '@/core/results/result';
import { rollOf } from '@/core/results/roll';
import { hardWordsOf } from '@/core/results/hardWords';
import { tableOf } from '@/core/results/table';
import { spreadsheetOf } from '@/features/classroom/spreadsheets';
import { csvOf } from '@/core/words/csv';
import { answer, result } from './support';

const roll = (results) => rollOf(results, results.map(keyOf));
const table = (spellings, results, language = 'el') =>
  tableOf({ entries: spellings.map((spelling) => ({ spelling })), language }, roll(results));
const scores = ({ rows }) =>
  rows.map(
    ({ pupil, attempt, score }) => `${pupil.name} #${attempt} ${score.right}/${score.asked}`,
  );
const brief = (marks) =>
  marks.map(
    (mark) =>
      mark &&
      (mark.verdict === 'right'
        ? { word: mark.item.word }
        : { word: mark.item.word, typed: mark.typed }),
  );

describe('the table', () => {
  test('puts a second try under the first, and keeps namesakes apart', () => {
    const results = [
      result('Μαρία', 'γάτα ψάρι', { day: 3 }),
      result('Μαρία', 'γάτα> ψάρι>', { id: 'other', day: 2 }),
      result('Άρης', 'γάτα ψάρι', { day: 4 }),
      result('Μαρία', 'γάτα ψάρι>ψάρη', { day: 1 }),
    ];
    expect(scores(table(['γάτα', 'ψάρι'], results))).toEqual([
      'Άρης #1 2/2',
      'Μαρία #1 1/2',
      'Μαρία #2 2/2',
      'Μαρία (2) #1 0/2',
    ]);
  });

  test('marks another edition against the list as it is now', () => {
    const old = result('Άρης', 'χιμώνας σχολείο>σχολίο ταξείδι>ταξίδι λύκος');
    const now = table(['χειμώνας', 'το σχολείο (ουσ.)', 'ταξίδι', 'γάτα'], [old]);
    expect(brief(now.rows[0].cells)).toEqual([
      { word: 'χειμώνας', typed: 'χιμώνας' },
      { word: 'το σχολείο', typed: 'σχολίο' },
      { word: 'ταξίδι' },
      undefined,
    ]);
    expect(brief(now.rows[0].uncounted)).toEqual([{ word: 'λύκος' }]);
  });

  test('counts "die Katze" as right once "der Katze" has been corrected', () => {
    const results = [result('Eva', 'der_Katze>die_Katze'), result('Udo', 'der_Katze')];
    const sheet = spreadsheetOf(table(['die Katze'], results, 'de'));
    expect(sheet.map((row) => row.at(-1))).toEqual(['die Katze', '✓', '✗ der Katze']);
  });

  test('tells words apart that differ only in their article', () => {
    const { rows } = table(['die See', 'der See'], [result('Udo', 'der_See>Se')], 'de');
    expect(brief(rows[0].cells)).toEqual([undefined, { word: 'der See', typed: 'Se' }]);
  });

  test('finds the hardest words by each pupil’s first answer to them', () => {
    const results = [
      result('Α', 'γάτα χειμώνας>χειμόνας'),
      result('Α', 'γάτα>γατα χειμώνας ψάρι>ψάρη', { day: 1 }),
      result('Β', 'γάτα χειμώνας>χιμώνας ψάρι'),
      result('Γ', 'γάτα χειμώνας>χιμώνας ψάρι'),
      result('Δ', 'γάτα χειμώνας> ψάρι'),
    ];
    const misspellings = [
      { typed: 'χιμώνας', count: 2 },
      { typed: 'χειμόνας', count: 1 },
    ];
    expect(hardWordsOf(table(['γάτα', 'ψάρι', 'χειμώνας'], results))).toMatchObject([
      { word: 'χειμώνας', missed: 4, asked: 4, misspellings },
      { word: 'ψάρι', missed: 1, asked: 4 },
    ]);
  });

  test('asks for an article, except in a result of version 1', () => {
    const now = result('Eva', 'die_Katze>Katze');
    const old = { ...result('Udo', 'die_Katze>Katze'), daysPractised: undefined };
    expect(scores(table(['die Katze'], [now, old], 'de'))).toEqual(['Eva #1 0/1', 'Udo #1 1/1']);
  });

  test('asks for no article in the gap of a sentence, with the list or without it', () => {
    const spelling = 'το δώρο';
    const results = [
      result('Α', 'x', { answers: [{ ...answer(spelling, 'δώρο'), isRight: true }] }),
      result('Β', 'x', { answers: [{ ...answer(spelling, 'δωρο'), isRight: false }] }),
    ];
    const list = { language: 'el', entries: [{ spelling, clue: 'Πήρα ένα ___.' }] };
    const verdicts = ({ rows }) => rows.map(({ cells }) => cells[0].verdict);
    expect(verdicts(tableOf(list, roll(results)))).toEqual(['right', 'accents']);
    expect(verdicts(table([spelling], results))[0]).toBe('right');
  });

  test('marks forms and meanings again, under their headings', () => {
    const list = {
      language: 'en',
      settings: { formHeadings: ['verb', 'past', 'participle'] },
      entries: [{ spelling: 'go, went, gone', clue: 'πηγαίνω, πάω' }],
    };
    const answers = [
      { ...answer('go, wend, gone', 'went'), part: 1 },
      { ...answer('go, wend, gone', 'goed'), part: 2 },
      { ...answer('go, wend, gone', 'παω'), part: 'meaning', isSeen: true },
    ];
    const sheet = spreadsheetOf(tableOf(list, roll([result('Eva', 'x', { answers })])));
    expect(sheet.map((row) => row.slice(3))).toEqual([
      [
        'Letters right',
        'Out of',
        'Accents wrong',
        'went (past)',
        'gone (participle)',
        'go (meaning)',
      ],
      ['2', '3', '0', '✓', '✗ goed', '✓ (seen, not heard)'],
    ]);
  });

  test('scores accents apart from letters, and shows no marking brackets', () => {
    const words = ['δαν[εί]ζω', 'γάτα', 'ψάρι'];
    const sheet = spreadsheetOf(
      table(words, [result('Α', 'δαν[εί]ζω>δανειζω γάτα>γατα ψάρι>ψάρη')]),
    );
    expect(sheet.map((row) => row.slice(3))).toEqual([
      ['Letters right', 'Out of', 'Accents wrong', 'δανείζω', 'γάτα', 'ψάρι'],
      ['2', '3', '2', '≈ δανειζω', '≈ γατα', '✗ ψάρη'],
    ]);
  });

  test('marks a dictation word by word, and finds its hardest words', () => {
    const sentence = 'Όταν βρέχει, μένουμε στο σπίτι.';
    const wrote = (name, typed) => result(name, 'x', { answers: [answer(sentence, typed)] });
    const marked = table(
      [sentence],
      [
        wrote('Α', 'όταν βρέχι μένουμε σπιτι'),
        wrote('Β', 'Όταν βρέχι, μένουμε στο σπίτι.'),
        wrote('Γ', ''),
      ],
    );
    expect(spreadsheetOf(marked)[1].slice(3)).toEqual([
      '3',
      '5',
      '1',
      '1',
      '2',
      '✗ 3/5 όταν βρέχι μένουμε σπιτι',
    ]);
    expect(hardWordsOf(marked)).toMatchObject([
      {
        entry: { spelling: 'βρέχει', clue: 'Όταν ___, μένουμε στο σπίτι.' },
        missed: 2,
        misspellings: [{ typed: 'βρέχι', count: 2 }],
      },
      { word: 'στο', missed: 1 },
      { word: 'σπίτι', missed: 1 },
    ]);
  });

  test('goes into a spreadsheet in columns, with nothing that it would run', () => {
    const results = [result('=1+1;@a,"b"', 'γάτα>=A1;-2 ψάρι')];
    const text = csvOf(spreadsheetOf(table(['γάτα', 'ψάρι', 'λύκος'], results)));
    expect(Papa.parse(text.trim(), { delimiter: ';' }).data).toEqual([
      ['Pupil', 'Try', 'Date', 'Letters right', 'Out of', 'Accents wrong', 'γάτα', 'ψάρι', 'λύκος'],
      [
        `'=1+1;'@a,"b"`,
        '1',
        expect.stringMatching(/^2027-01-1\d$/),
        '1',
        '2',
        '0',
        "✗ =A1;'-2",
        '✓',
        '',
      ],
    ]);
  });
});

test.each(['Όταν βρέχει, μένουμε στο σπίτι της Άννας.', 'ο χειμώνας'])(
  'the teacher’s quick marking of “%s” agrees with the pupil’s',
  (spelling) => {
    const slips = [
      (word) => word.normalize('NFD').replace(/\p{M}/gu, ''),
      (word) => word.replace(/[εοιί]/, 'η'),
      (word) => word.toLowerCase(),
      (word) => word.replace(/[,.]|$/, ';'),
      (word) => word.replace(/(?<=..)/, ' '),
      () => '',
    ];
    const words = spelling.split(' ');
    const slip = fc.tuple(fc.nat(words.length - 1), fc.constantFrom(...slips));
    fc.assert(
      fc.property(fc.array(slip, { maxLength: 3 }), (made) => {
        const typed = made
          .reduce((all, [at, spoil]) => all.with(at, spoil(all[at])), words)
          .join(' ');
        const answers = [answer(spelling, typed)];
        const { rows, conventions } = table([spelling], [result('Α', 'x', { answers })]);
        const full = markPart(typed, { spelling }, 0, { ...conventions, articles: true });
        const { verdict, score, dictation } = rows[0].cells[0];
        expect([verdict, score]).toEqual([
          verdictOf(full),
          scoreOf(verdictOf(full), full.dictation),
        ]);
        expect({ ...dictation, segments: [] }).toEqual({ ...full.dictation, segments: [] });
      }),
    );
  },
);
